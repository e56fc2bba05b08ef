package dev.frieze.explore.adaptive;

import dev.frieze.channels.Fragment;
import dev.frieze.channels.Fragments;
import dev.frieze.model.process.Expr;
import java.util.List;
import java.util.function.Function;

/**
 * For each rule and condition, the coarsest partition whose permutations the text shows to preserve
 * it. On a state with that partition or a finer one, it needs no unwinding.
 *
 * @param families the coarsest partition of all
 * @param steps that of all rules together, with identical updates merged
 * @param rules each of these maps every move to its renamed self
 */
record Tags(
    Partition families,
    Partition initial,
    Partition steps,
    List<Partition> rules,
    List<Partition> conditions) {

  static Tags of(Fragments fragments, List<Expr> conditions) {
    Function<Fragment, Partition> tag = part -> Partition.of(fragments.processGroup(part));
    Fragment steps = fragments.steps();
    return new Tags(
        tag.apply(fragments.all(List.of())),
        tag.apply(fragments.initial()),
        tag.apply(steps),
        fragments.points().instance().system().rules().stream()
            .map(fragments::moves)
            .map(tag)
            .toList(),
        conditions.stream()
            .map(
                condition ->
                    condition.walk().anyMatch(Expr.Deadlocked.class::isInstance)
                        ? fragments.all(List.of(fragments.value(condition), steps))
                        : fragments.value(condition))
            .map(tag)
            .toList());
  }
}
