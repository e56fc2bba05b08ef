package dev.frieze.analysis;

import dev.frieze.automata.Word;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Claim;
import dev.frieze.model.Proof;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.synthesis.safety.Safety;
import dev.frieze.synthesis.safety.Vacuity;
import java.util.ArrayList;
import java.util.List;

/** Words the answer to an invariant of a word-level system. */
final class InvariantReport {
  private InvariantReport() {}

  static Result of(Claim invariant, Safety safety, WordSystem system) {
    if (safety instanceof Safety.Safe safe) {
      return holds(invariant, safe, system.alphabet(), "for all sizes");
    }
    if (safety instanceof Safety.Open open) {
      return Result.unknown(
          invariant,
          open.cause(),
          List.of(
              open.length() == 0
                  ? "No length was searched in full."
                  : "It holds at every length up to " + (open.length() - 1) + "."));
    }
    return fails(invariant, ((Safety.Unsafe) safety).run(), system);
  }

  /** The sizes are a phrase such as "for all sizes". */
  static Result holds(Claim invariant, Safety.Safe safe, Alphabet letters, String sizes) {
    return new Result(
        invariant,
        Verdict.HOLDS,
        Result.Scope.ALL_SIZES,
        invariant.name() + " holds, " + sizes,
        List.of(
            safe.vacuity()
                .map(reason -> "It holds vacuously: " + describe(reason) + ".")
                .orElseGet(() -> "Proved by " + describe(safe.proof()) + ".")),
        new Proved(safe.proof(), letters));
  }

  static String describe(Proof proof) {
    return (proof instanceof Proof.Abstraction ? "a finite abstraction" : "an inductive invariant")
        + " of "
        + Prose.count(proof.automaton().states(), "state");
  }

  private static String describe(Vacuity reason) {
    return switch (reason) {
      case NOTHING_INITIAL -> "nothing is initial, so nothing is reachable";
      case NOTHING_BAD -> "no bad word can be spelt, since no valid word breaks it";
      case LETTERS ->
          "no bad word can be spelt, since each has a letter that no initial word has and no step"
              + " brings in";
      case FIRST_LETTER ->
          "no bad word can be spelt, since each begins with a letter that no initial word begins"
              + " with and no step puts first";
      case LENGTHS -> "nothing is initial at the length of any bad word";
    };
  }

  private static Result fails(Claim invariant, List<Word> run, WordSystem system) {
    Table table = new Table(system.alphabet()).row(run.get(0), "initial");
    List<Evidence.Step> steps = new ArrayList<>();
    for (int i = 1; i < run.size(); i++) {
      String action = system.actionOf(Word.zip(run.get(i - 1), run.get(i))).name();
      steps.add(new Evidence.Step(action, run.get(i)));
      table.row(run.get(i), "by " + action);
    }
    String headline =
        invariant.name()
            + " fails at length "
            + run.get(0).length()
            + ", after "
            + Prose.count(steps.size(), "step");
    return new Result(
        invariant,
        Verdict.FAILS,
        Result.Scope.ALL_SIZES,
        headline,
        table.lines(),
        new Evidence.Trace(run.get(0), steps));
  }
}
