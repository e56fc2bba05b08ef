package dev.frieze.analysis.patterns;

import dev.frieze.channels.Fragment;
import dev.frieze.channels.Fragments;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Rule;
import dev.frieze.symmetry.processes.Unrolling;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Lends the verifier the normal forms of {@link Fragments}, where they fit into memory. */
final class UnrolledText implements Unrolling {
  @Override
  public boolean keepsSteps(Points points, Permutation renaming, boolean perRule, Budget budget) {
    List<Rule> rules = points.instance().system().rules();
    return admits(
        points,
        renaming,
        text -> perRule ? text.all(rules.stream().map(text::steps).toList()) : text.steps(),
        budget);
  }

  @Override
  public boolean keeps(Points points, Permutation renaming, Expr condition, Budget budget) {
    boolean needsSteps = condition.walk().anyMatch(Expr.Deadlocked.class::isInstance);
    return admits(points, renaming, text -> text.value(condition), budget)
        && (!needsSteps || keepsSteps(points, renaming, false, budget));
  }

  private static boolean admits(
      Points points, Permutation renaming, Function<Fragments, Fragment> part, Budget budget) {
    return Exhausted.orEmpty(
            () -> Optional.of(part.apply(new Fragments(points, budget)).admits(renaming)))
        .orElse(false);
  }
}
