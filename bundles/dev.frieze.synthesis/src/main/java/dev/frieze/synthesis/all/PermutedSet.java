package dev.frieze.synthesis.all;

import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.symmetry.Link;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.util.List;
import java.util.Optional;

/** A finite set that patterns permute, on which the groups that they generate are compared. */
interface PermutedSet {
  int size();

  /** Nothing if the pattern does not permute the set, and so is no symmetry. */
  Optional<Permutation> action(Pattern pattern);

  /** The patterns must be symmetries. */
  default PermutationGroup group(List<Pattern> patterns, Budget budget) {
    List<Permutation> generators =
        patterns.stream()
            .flatMap(pattern -> members(pattern).stream())
            .map(member -> action(member).orElseThrow())
            .toList();
    return PermutationGroup.of(new Generators(size(), List.of(), generators), budget);
  }

  /** The pattern itself or, for {@code full}, its generators. */
  static List<Pattern> members(Pattern pattern) {
    return Link.members(Link.of(pattern)).stream().map(Link::chain).toList();
  }
}
