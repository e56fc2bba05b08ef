package dev.frieze.analysis;

import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.Exhausted;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Progress;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Fairness;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.symbolic.SymbolicEngine;
import dev.frieze.symbolic.check.Answer;
import dev.frieze.symbolic.check.Findings;
import dev.frieze.symbolic.counters.Prospects;
import dev.frieze.symbolic.local.Uncountable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides invariants and properties on BDDs, plain or over counters, and words the answers. */
final class SymbolicSearch {
  private final Instance instance;
  private final List<StateInvariant> invariants;
  private final List<TemporalProperty> properties;
  private final List<Expr> observed;
  private final Budget budget;
  private final InstanceReport report;

  SymbolicSearch(
      Instance instance,
      List<StateInvariant> invariants,
      List<TemporalProperty> properties,
      Budget budget) {
    this.instance = instance;
    this.invariants = invariants;
    this.properties = properties;
    this.observed = Observed.of(instance, invariants, properties);
    this.budget = budget;
    this.report = new InstanceReport(instance);
  }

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
      return decide(SymbolicEngine.plain(instance, budget), options.counters());
    }
    try {
      CounterOptions counters =
          options.reduction() == ExploreOptions.Reduction.GROUP
              ? options.counters().keepingOrbits()
              : options.counters();
      return decide(SymbolicEngine.counted(instance, observed, counters, budget), counters);
    } catch (Uncountable uncountable) {
      Exhausted cause = new Exhausted(Verdict.Unknown.METHOD, "counters do not apply");
      return Stream.concat(
              Stream.concat(invariants.stream(), properties.stream())
                  .map(claim -> Result.unknown(claim, cause, List.of())),
              Stream.of(
                  CounterReport.refusal(
                      new Claim.Implicit(
                          Claim.Kind.EXPLORATION, "exploration", uncountable.range()),
                      uncountable)))
          .toList();
    }
  }

  /**
   * On counters, if they promise to be much quicker than an explicit search, and then do not give
   * up.
   */
  Optional<List<Result>> decideIfItGains(CounterOptions options) {
    try {
      return Exhausted.orEmpty(
              () ->
                  Prospects.areGood(instance, budget)
                      ? Optional.of(
                          decide(
                              SymbolicEngine.counted(instance, conditions(), options, budget),
                              options))
                      : Optional.empty())
          .filter(
              results ->
                  results.stream().noneMatch(result -> result.verdict() == Verdict.Unknown.MEMORY));
    } catch (Uncountable uncountable) {
      return Optional.empty();
    }
  }

  /** All that the claims evaluate. */
  private List<Expr> conditions() {
    Stream<Expr> fairness =
        instance.system().fairness().stream()
            .filter(fair -> !properties.isEmpty())
            .map(Fairness::condition);
    return Stream.of(
            observed.stream(),
            properties.stream().flatMap(property -> property.formula().atoms()),
            fairness)
        .flatMap(all -> all)
        .toList();
  }

  private List<Result> decide(SymbolicEngine engine, CounterOptions options) {
    Findings findings = new Findings();
    Optional<Exhausted> cutShort =
        Attempt.orElse(
            () -> {
              engine.search(invariants, observed, findings);
              return Optional.empty();
            },
            Optional::of);
    Map<Claim, Shown> violations = new HashMap<>();
    invariants.forEach(
        claim -> findings.violation(claim).ifPresent(run -> violations.put(claim, Shown.of(run))));
    Sightings seen =
        new Sightings(violations, findings.deadlock().map(Shown::of), findings.failure(), cutShort);
    List<Result> results = new ArrayList<>(report.safety(invariants, seen));
    for (TemporalProperty property : properties) {
      Function<Exhausted, Result> unknown = cause -> Result.unknown(property, cause, List.of());
      results.add(
          InstanceReport.undecided(seen)
              .map(unknown)
              .orElseGet(() -> Attempt.orElse(() -> decide(engine, property), unknown)));
    }
    String noun = engine.counters().isPresent() ? "generic state" : "state";
    results.add(
        report.exploration(
            findings.states().map(count -> Prose.count(count, noun)).orElse("some " + noun + "s"),
            Attempt.orElse(
                () ->
                    engine
                        .counters()
                        .map(program -> CounterReport.lines(program, options, budget))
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
    budget.report(new Progress.Started(property));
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
      return report.property(property, answer.counterexample(), choices, answer.vacuous());
    } catch (Uncountable uncountable) {
      return CounterReport.refusal(property, uncountable);
    }
  }
}
