package dev.frieze.analysis.search;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.Sightings;
import dev.frieze.channels.terms.NormalForms;
import dev.frieze.explore.adaptive.AdaptiveSearch;
import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.model.ExploreOptions.Reduction;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Decides invariants by storing annotated states, and words what that finds. */
final class AdaptiveExploration {
  private static final String NO_CTL =
      "adaptive reduction keeps which states are reachable but not the paths between them,"
          + " so it cannot decide CTL; use --reduction group or auto";

  private AdaptiveExploration() {}

  /** The properties stay unknown. */
  static List<Result> decide(Inquiry inquiry) {
    return results(inquiry, search(inquiry).run());
  }

  /** Nothing where reducing by the model's own group is about as good. */
  static Optional<List<Result>> decideIfItGains(Inquiry inquiry) {
    Points points = inquiry.points;
    if (inquiry
        .instance
        .system()
        .expressions()
        .flatMap(Expr::walk)
        .noneMatch(NormalForms::usesIndex)) {
      return Optional.empty();
    }
    Generators group = inquiry.group(List.of(), Reduction.AUTO).generators();
    // No partition can say what a rotation or a wreath product does.
    boolean movesMore =
        group.others().stream()
            .flatMapToInt(Permutation::moved)
            .anyMatch(point -> points.sortOf(point) instanceof Type.Id);
    return movesMore
        ? Optional.empty()
        : search(inquiry)
            .runIfBetterThan(Quotient.of(Anatomy.of(points, group), false, inquiry.budget))
            .map(outcome -> results(inquiry, outcome));
  }

  private static AdaptiveSearch search(Inquiry inquiry) {
    return new AdaptiveSearch(inquiry.fragments(), inquiry.observed, inquiry.budget);
  }

  private static List<Result> results(Inquiry inquiry, AdaptiveSearch.Outcome outcome) {
    Sightings seen = inquiry.confirmed(outcome.sights());
    List<Result> results = inquiry.verdicts(seen, NO_CTL);
    BigInteger stored = BigInteger.valueOf(outcome.stored());
    String method =
        "Adaptive reduction: each stands for its permutations within its own partition"
            + (outcome.replaced() == 0
                ? "."
                : "; later ones subsumed " + Prose.number(outcome.replaced()) + ".");
    results.add(
        inquiry.report.exploration(
            Prose.count(stored, "annotated state"),
            List.of(method),
            new Evidence.Counts(stored, stored),
            seen));
    return results;
  }
}
