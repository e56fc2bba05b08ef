package dev.frieze.analysis.search;

import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.InstanceReport;
import dev.frieze.analysis.wording.Shown;
import dev.frieze.analysis.wording.Sightings;
import dev.frieze.channels.Fragments;
import dev.frieze.explore.search.Sighting;
import dev.frieze.explore.search.Sights;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.ExploreOptions.Reduction;
import dev.frieze.model.Progress;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is asked of one instance, and all that the engines which may answer it share. */
final class Inquiry {
  final Instance instance;
  final Points points;
  final List<StateInvariant> invariants;
  final List<TemporalProperty> properties;
  final List<Expr> observed;
  final InstanceReport report;
  final Budget budget;

  private final Map<Purpose, GroupChoice> groups = new HashMap<>();
  private @Nullable Fragments fragments;

  private record Purpose(List<Expr> observed, Reduction reduction) {}

  Inquiry(Instance instance, List<Claim> claims, Budget budget) {
    this.instance = instance;
    this.budget = budget;
    points = new Points(instance);
    invariants = Claim.among(claims, StateInvariant.class);
    properties = Claim.among(claims, TemporalProperty.class);
    observed = Observed.of(instance, invariants, properties);
    report = new InstanceReport(instance);
  }

  /** The same questions, with a lower limit on any one structure. */
  Inquiry withMemory(long bytes) {
    return new Inquiry(
        instance,
        Stream.<Claim>concat(invariants.stream(), properties.stream()).toList(),
        budget.withMemory(bytes));
  }

  Fragments fragments() {
    if (fragments == null) {
      fragments = new Fragments(points, budget);
    }
    return fragments;
  }

  /** The group that preserves what every search observes, and some further expressions. */
  GroupChoice group(List<Expr> further, Reduction reduction) {
    return groups.computeIfAbsent(
        new Purpose(Stream.concat(observed.stream(), further.stream()).toList(), reduction),
        purpose -> GroupChoice.of(fragments(), purpose.observed(), false, reduction, budget));
  }

  /** Confirms on the interpreter that each run ends where it should. */
  Sightings confirmed(Sights<Sighting> sights) {
    Interpreter interpreter = new Interpreter(instance);
    for (int i = 0; i < invariants.size(); i++) {
      Expr condition = invariants.get(i).condition();
      sights
          .violations()
          .get(i)
          .ifPresent(
              found ->
                  Run.confirm(
                      interpreter.value(condition, found.run().last()) == 0,
                      "breaks no invariant"));
    }
    sights
        .deadlock()
        .ifPresent(
            found -> Run.confirm(interpreter.isDeadlocked(found.run().last()), "is no deadlock"));
    return Sightings.of(
        invariants,
        sights.map(Shown::of),
        sights.failure().map(found -> found.run().extendedToFailure(observed)));
  }

  /** The verdicts on safety, and then on each property if the search has seen every state. */
  List<Result> verdicts(Sightings seen, Function<TemporalProperty, Result> engine) {
    List<Result> results = new ArrayList<>(report.safety(invariants, seen));
    for (TemporalProperty property : properties) {
      Function<Exhausted, Result> unknown = cause -> Result.unknown(property, cause);
      budget.report(new Progress.Started(property));
      results.add(
          seen.undecided()
              .map(unknown)
              .orElseGet(() -> Attempt.orElse(() -> engine.apply(property), unknown)));
    }
    return results;
  }

  /** The same for an engine that cannot decide properties, for some reason. */
  List<Result> verdicts(Sightings seen, String reason) {
    List<Result> results = new ArrayList<>(report.safety(invariants, seen));
    Exhausted cause = new Exhausted(Verdict.Unknown.METHOD, reason);
    properties.forEach(property -> results.add(Result.unknown(property, cause)));
    return results;
  }
}
