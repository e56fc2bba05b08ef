package dev.frieze.analysis.search;

import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.InstanceReport;
import dev.frieze.analysis.wording.Shown;
import dev.frieze.analysis.wording.Sightings;
import dev.frieze.explore.search.Sights;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.Exhausted;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.symbolic.SymbolicEngine;
import dev.frieze.symbolic.check.Answer;
import dev.frieze.symbolic.check.Findings;
import dev.frieze.symbolic.local.Uncountable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides invariants and properties on BDDs, plain or over counters, and words the answers. */
record SymbolicExploration(Inquiry inquiry) {
  /**
   * As asked: where counters do not apply, every claim is unknown, and the last result says why.
   */
  List<Result> decide(ExploreOptions options) {
    if (options.sweep() || options.reduction() == ExploreOptions.Reduction.ADAPTIVE) {
      throw new Exhausted(
          Verdict.Unknown.METHOD,
          "the sweep-line and adaptive reduction work only with the explicit engine");
    }
    if (options.reduction() == ExploreOptions.Reduction.NONE) {
      return decide(SymbolicEngine.plain(inquiry.instance, inquiry.budget), options.counters());
    }
    try {
      CounterOptions counters =
          options.reduction() == ExploreOptions.Reduction.GROUP
              ? options.counters().keepingOrbits()
              : options.counters();
      return decide(
          SymbolicEngine.counted(inquiry.instance, inquiry.observed, counters, inquiry.budget),
          counters);
    } catch (Uncountable uncountable) {
      Exhausted cause = new Exhausted(Verdict.Unknown.METHOD, "counters do not apply");
      return Stream.concat(
              Stream.concat(inquiry.invariants.stream(), inquiry.properties.stream())
                  .map(claim -> Result.unknown(claim, cause)),
              Stream.of(
                  CounterReport.refusal(
                      InstanceReport.exploration(uncountable.range()), uncountable)))
          .toList();
    }
  }

  List<Result> decide(SymbolicEngine engine, CounterOptions options) {
    Findings findings = new Findings();
    Optional<Exhausted> cutShort =
        Attempt.orElse(
            () -> {
              engine.search(inquiry.invariants, inquiry.observed, findings);
              return Optional.empty();
            },
            Optional::of);
    Sights<Run> sights =
        new Sights<>(
            inquiry.invariants.stream().map(findings::violation).toList(),
            findings.deadlock(),
            findings.failure(),
            cutShort.isEmpty(),
            cutShort);
    Sightings seen = Sightings.of(inquiry.invariants, sights.map(Shown::of), findings.failure());
    List<Result> results = inquiry.verdicts(seen, property -> decide(engine, property));
    String noun = engine.counters().isPresent() ? "generic state" : "state";
    results.add(
        inquiry.report.exploration(
            findings.states().map(count -> Prose.count(count, noun)).orElse("some " + noun + "s"),
            Attempt.orElse(
                () ->
                    engine
                        .counters()
                        .map(program -> CounterReport.lines(program, options, inquiry.budget))
                        .orElse(List.of()),
                cause -> List.of()),
            findings
                .states()
                .<Evidence>map(count -> new Evidence.Counts(count, count))
                .orElseGet(Evidence.None::new),
            seen));
    return results;
  }

  private Result decide(SymbolicEngine engine, TemporalProperty property) {

    try {
      Answer answer = engine.decide(property);
      List<String> choices =
          answer.choices().entrySet().stream()
              .map(
                  choice ->
                      choice.getKey().name()
                          + " = "
                          + choice.getKey().type().spell(choice.getValue()))
              .toList();
      return inquiry.report.property(property, answer.counterexample(), choices, answer.vacuous());
    } catch (Uncountable uncountable) {
      return CounterReport.refusal(property, uncountable);
    }
  }
}
