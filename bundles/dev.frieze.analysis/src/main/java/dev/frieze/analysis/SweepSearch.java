package dev.frieze.analysis;

import dev.frieze.explore.sweep.Sighting;
import dev.frieze.explore.sweep.StateSweep;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.SweepCounts;
import dev.frieze.model.process.TemporalProperty;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Decides invariants, deadlock and failures of the model with the sweep-line. */
final class SweepSearch {
  private SweepSearch() {}

  static List<Result> decide(
      Instance instance,
      List<StateInvariant> invariants,
      List<TemporalProperty> properties,
      ExploreOptions options,
      Budget budget) {
    if (options.reduction() == ExploreOptions.Reduction.ADAPTIVE) {
      throw new Exhausted(
          Verdict.Unknown.METHOD, "the sweep-line does not work with adaptive reduction");
    }
    List<Expr> conditions = Observed.of(instance, invariants, properties);
    Swept swept = Swept.of(instance, conditions, false, options.reduction(), budget);
    StateSweep.Outcome outcome = StateSweep.of(swept.subject(), Swept.room(budget));
    Map<Claim, Shown> violations = new HashMap<>();
    for (int i = 0; i < invariants.size(); i++) {
      StateInvariant invariant = invariants.get(i);
      outcome
          .violations()
          .get(i)
          .ifPresent(found -> violations.put(invariant, confirmed(invariant, found)));
    }
    Sightings seen =
        new Sightings(
            violations,
            outcome.deadlock().map(Swept::shown),
            outcome.failure().map(found -> found.run().extendedToFailure(conditions)),
            SearchReport.cutShort(outcome.cause(), outcome.complete()));
    InstanceReport report = new InstanceReport(instance);
    List<Result> results = new ArrayList<>(report.safety(invariants, seen));
    Exhausted needsAll =
        new Exhausted(
            Verdict.Unknown.METHOD,
            "a property needs the states that a sweep deletes; explore without the sweep-line");
    properties.forEach(property -> results.add(Result.unknown(property, needsAll, List.of())));
    SweepCounts counts = outcome.counts();
    results.add(
        report.exploration(
            swept.extent(counts, counts.regressEdges() > 0),
            Stream.concat(
                    swept.groupLines().stream(),
                    swept.sweepLines(counts, outcome.complete()).stream())
                .toList(),
            new Evidence.Counts(
                BigInteger.valueOf(counts.stored()), BigInteger.valueOf(counts.peak())),
            seen));
    return results;
  }

  /**
   * The results of a search that stored its states or, where that ran out of memory and the model
   * has a measure, those of a sweep that got further.
   */
  static List<Result> ifOutOfMemory(
      List<Result> stored, Instance instance, List<StateInvariant> invariants, Budget budget) {
    if (instance.system().progress().isEmpty()
        || !stored.get(stored.size() - 1).verdict().equals(Verdict.Unknown.MEMORY)) {
      return stored;
    }
    ExploreOptions options =
        new ExploreOptions(ExploreOptions.Reduction.AUTO, ExploreOptions.Engine.AUTO, true);
    List<Result> swept =
        Attempt.orElse(
            () -> decide(instance, invariants, List.of(), options, budget), cause -> stored);
    return decided(swept).containsAll(decided(stored)) ? swept : stored;
  }

  private static List<Claim> decided(List<Result> results) {
    return results.stream()
        .filter(result -> result.verdict() instanceof Verdict.Decided)
        .map(Result::claim)
        .toList();
  }

  private static Shown confirmed(StateInvariant invariant, Sighting found) {
    Run run = found.run();
    Run.confirm(
        new Interpreter(run.instance()).value(invariant.condition(), run.last()) == 0,
        "breaks no invariant");
    return Swept.shown(found);
  }
}
