package dev.frieze.synthesis.all;

import dev.frieze.model.Budget;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What some symmetries generate, on each of some sets. */
final class Span {
  private final List<? extends PermutedSet> sets;
  private final List<PermutationGroup> groups;

  Span(List<? extends PermutedSet> sets, List<Pattern> patterns, Budget budget) {
    this.sets = sets;
    this.groups = sets.stream().map(set -> set.group(patterns, budget)).toList();
  }

  /** Whether a pattern permutes every set, and one of them in a way that is not generated. */
  boolean isExtendedBy(Pattern pattern) {
    boolean outside = false;
    for (Pattern member : PermutedSet.members(pattern)) {
      for (int i = 0; i < sets.size(); i++) {
        Optional<Permutation> action = sets.get(i).action(member);
        if (action.isEmpty()) {
          return false;
        }
        outside = outside || !groups.get(i).contains(action.get());
      }
    }
    return outside;
  }

  /** Whether a pattern without {@code full} does on every set what some member does. */
  boolean generates(Pattern pattern) {
    return IntStream.range(0, sets.size())
        .allMatch(i -> sets.get(i).action(pattern).filter(groups.get(i)::contains).isPresent());
  }

  PermutationGroup group(int set) {
    return groups.get(set);
  }
}
