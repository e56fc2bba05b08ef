package dev.frieze.synthesis.all;

import dev.frieze.model.Budget;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What some symmetries generate, on each of some stages. */
final class Span {
  private final List<? extends Stage> stages;
  private final List<PermutationGroup> groups;

  Span(List<? extends Stage> stages, List<Pattern> patterns, Budget budget) {
    this.stages = stages;
    this.groups = stages.stream().map(stage -> stage.group(patterns, budget)).toList();
  }

  /** Whether a pattern permutes every stage, and one of them in a way that is not generated. */
  boolean isExtendedBy(Pattern pattern) {
    boolean outside = false;
    for (Pattern member : Stage.members(pattern)) {
      for (int i = 0; i < stages.size(); i++) {
        Optional<Permutation> action = stages.get(i).action(member);
        if (action.isEmpty()) {
          return false;
        }
        outside = outside || !groups.get(i).contains(action.get());
      }
    }
    return outside;
  }

  /** Whether a pattern without {@code full} does on every stage what some member does. */
  boolean generates(Pattern pattern) {
    return IntStream.range(0, stages.size())
        .allMatch(i -> stages.get(i).action(pattern).filter(groups.get(i)::contains).isPresent());
  }

  PermutationGroup group(int stage) {
    return groups.get(stage);
  }
}
