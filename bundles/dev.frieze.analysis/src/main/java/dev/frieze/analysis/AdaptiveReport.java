package dev.frieze.analysis;

import dev.frieze.channels.Fragments;
import dev.frieze.channels.terms.NormalForms;
import dev.frieze.explore.adaptive.AdaptiveSearch;
import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Generators;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.model.process.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides invariants by storing annotated states, and words what that finds. */
final class AdaptiveReport {
  private static final String NO_CTL =
      "adaptive reduction keeps which states are reachable but not the paths between them,"
          + " so it cannot decide CTL; use --reduction group or auto";

  private final Instance instance;
  private final List<StateInvariant> invariants;
  private final List<Expr> observed;
  private final Budget budget;

  AdaptiveReport(Instance instance, List<StateInvariant> invariants, Budget budget) {
    this.instance = instance;
    this.invariants = invariants;
    this.budget = budget;
    observed = Observed.of(instance, invariants, List.of());
  }

  /** The properties stay unknown. */
  List<Result> decide(List<TemporalProperty> properties) {
    return results(
        new AdaptiveSearch(new Fragments(new Points(instance), budget), observed, budget).run(),
        properties);
  }

  /** Nothing where reducing by the model's own group is about as good. */
  Optional<List<Result>> decideIfItGains() {
    if (instance.system().expressions().flatMap(Expr::walk).noneMatch(NormalForms::usesIndex)) {
      return Optional.empty();
    }
    Points points = new Points(instance);
    Fragments fragments = new Fragments(points, budget);
    Generators group =
        GroupChoice.of(fragments, observed, false, ExploreOptions.Reduction.AUTO, budget)
            .generators();
    // No partition can say what a rotation or a wreath product does.
    boolean movesMore =
        group.others().stream()
            .anyMatch(
                other ->
                    IntStream.range(0, points.count())
                        .anyMatch(
                            at -> other.image(at) != at && points.sortOf(at) instanceof Type.Id));
    return movesMore
        ? Optional.empty()
        : new AdaptiveSearch(fragments, observed, budget)
            .runIfBetterThan(Quotient.of(Anatomy.of(points, group), false, budget))
            .map(outcome -> results(outcome, List.of()));
  }

  private List<Result> results(AdaptiveSearch.Outcome outcome, List<TemporalProperty> properties) {
    Map<Claim, Shown> violations = new HashMap<>();
    for (int i = 0; i < invariants.size(); i++) {
      StateInvariant invariant = invariants.get(i);
      outcome.violations().get(i).ifPresent(run -> violations.put(invariant, Shown.of(run)));
    }
    Sightings seen =
        new Sightings(
            violations,
            outcome.deadlock().map(Shown::of),
            outcome.failure().map(run -> run.extendedToFailure(observed)),
            SearchReport.cutShort(outcome.cause(), outcome.complete()));
    InstanceReport report = new InstanceReport(instance);
    List<Result> results = new ArrayList<>(report.safety(invariants, seen));
    Exhausted noCtl = new Exhausted(Verdict.Unknown.METHOD, NO_CTL);
    properties.forEach(property -> results.add(Result.unknown(property, noCtl, List.of())));
    BigInteger stored = BigInteger.valueOf(outcome.stored());
    results.add(
        report.exploration(
            Prose.count(stored, "annotated state"),
            details(outcome),
            new Evidence.Counts(stored, stored),
            seen));
    return results;
  }

  private static List<String> details(AdaptiveSearch.Outcome outcome) {
    List<String> details = new ArrayList<>();
    details.add(
        "Adaptive reduction: each stands for its permutations within its own partition"
            + (outcome.replaced() == 0
                ? "."
                : "; later ones subsumed "
                    + Prose.number(BigInteger.valueOf(outcome.replaced()))
                    + "."));
    if (!outcome.shortest()) {
      details.add("The search for shorter runs was cut short, so there may be some.");
    }
    return details;
  }
}
