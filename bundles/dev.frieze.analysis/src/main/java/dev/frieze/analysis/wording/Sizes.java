package dev.frieze.analysis.wording;

import dev.frieze.analysis.Result;
import dev.frieze.symmetry.words.Coverage;

/**
 * The sizes that a verdict on words speaks of.
 *
 * @param phrase such as "for all sizes"
 * @param ofProcesses whether the words stand for the states of a process model
 */
public record Sizes(String phrase, Result.Scope scope, boolean ofProcesses) {
  public static final Sizes ALL_WORDS = new Sizes("for all sizes", Result.Scope.ALL_SIZES, false);

  public static Sizes of(Coverage coverage) {
    return new Sizes(coverage.describe(), scope(coverage), true);
  }

  public static Result.Scope scope(Coverage coverage) {
    return coverage.allSizes() ? Result.Scope.ALL_SIZES : Result.Scope.INSTANCE;
  }
}
