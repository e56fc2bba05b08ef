package dev.frieze.symmetry.groups;

import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;

/**
 * A group, taken apart so that its order and its members are cheap to tell. Full groups and orbits
 * that move in step are peeled off in turn, and only the rest meets Schreier and Sims.
 */
sealed interface Decomposition permits Blocks, Copies, SchreierSims {
  BigInteger order();

  boolean contains(Permutation permutation);

  /** Whether a point is known to move in step with another, so that no transposition moves it. */
  boolean movesInStep(int point);

  /** Each member is equally likely. */
  Permutation random(Random random);

  static Decomposition of(int points, List<Permutation> given, Budget budget) {
    List<Permutation> generators =
        given.stream().filter(generator -> !generator.isIdentity()).distinct().toList();
    if (generators.stream().anyMatch(Blocks::isTransposition)) {
      return new Blocks(new Generators(points, List.of(), generators), budget);
    }
    return Copies.of(points, generators, budget)
        .orElseGet(() -> new SchreierSims(points, generators, budget));
  }
}
