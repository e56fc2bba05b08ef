package dev.frieze.analysis;

import dev.frieze.symmetry.words.Coverage;

/**
 * The sizes that a verdict on words speaks of.
 *
 * @param phrase such as "for all sizes"
 * @param ofProcesses whether the words stand for the states of a process model
 */
record Sizes(String phrase, Result.Scope scope, boolean ofProcesses) {
  static final Sizes ALL_WORDS = new Sizes("for all sizes", Result.Scope.ALL_SIZES, false);

  static Sizes of(Coverage coverage) {
    return new Sizes(coverage.describe(), ProcessSymmetries.scope(coverage), true);
  }
}
