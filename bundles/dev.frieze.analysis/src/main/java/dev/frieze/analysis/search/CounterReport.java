package dev.frieze.analysis.search;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Result;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Statement;
import dev.frieze.symbolic.counters.CounterProgram;
import dev.frieze.symbolic.local.Tally;
import dev.frieze.symbolic.local.Uncountable;
import java.util.ArrayList;
import java.util.List;

/** Words what a counter program is made of, or why there is none. */
public final class CounterReport {
  private CounterReport() {}

  public static List<String> lines(CounterProgram program, CounterOptions options, Budget budget) {
    List<String> lines = new ArrayList<>();
    program
        .counters()
        .forEach(
            states ->
                lines.add(
                    counters(Tally.of(states, options.analyses(), budget), options.analyses())));
    List<String> serial = program.serialised().stream().map(Rule::fullName).toList();
    List<String> parallel =
        program.model().system().rules().stream()
            .filter(rule -> rule.statements().anyMatch(Statement.Each.class::isInstance))
            .map(Rule::fullName)
            .filter(name -> !serial.contains(name))
            .toList();
    if (!serial.isEmpty()) {
      lines.add("'each' is serial in " + Prose.list(serial, "and") + ".");
    }
    if (!parallel.isEmpty()) {
      lines.add(
          "'each' is parallel in "
              + Prose.list(parallel, "and")
              + (options.each() == CounterOptions.Each.SERIAL
                  ? ", where it is not known to be a reset."
                  : "."));
    }
    return lines;
  }

  static Result refusal(Claim claim, Uncountable cause) {
    return new Result(
        claim,
        Verdict.Unknown.METHOD,
        Result.Scope.INSTANCE,
        claim.name()
            + " is unknown: counters do not apply; use --engine explicit, or plain BDDs with --reduction none",
        List.of(),
        new Evidence.Culprit(cause.range(), cause.getMessage()));
  }

  private static String counters(Tally tally, CounterOptions.Analyses analyses) {
    List<String> stages =
        new ArrayList<>(List.of(Prose.number(tally.declared()) + " before analysis"));
    if (analyses.reachability()) {
      stages.add(
          (tally.reachable().isPresent() ? "" : "over ")
              + Prose.number(tally.reachable().orElse(Tally.LISTED))
              + " after local reachability");
    }
    if (analyses.liveness()) {
      stages.add(tally.counters() + " after liveness");
    }
    return "Counters of " + tally.family().name() + ": " + String.join(", ", stages) + ".";
  }
}
