package dev.frieze.symmetry.processes;

import dev.frieze.model.Budget;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Points;

/**
 * Checks a renaming against the text as it unrolls on one instance. True is a proof, and false is
 * no answer.
 */
public interface Unrolling {
  boolean keepsSteps(Points points, Permutation renaming, boolean perRule, Budget budget);

  /** Whether a condition has the same value in each state and in its image. */
  boolean keeps(Points points, Permutation renaming, Expr condition, Budget budget);
}
