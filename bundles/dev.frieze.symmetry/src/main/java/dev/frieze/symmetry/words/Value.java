package dev.frieze.symmetry.words;

import dev.frieze.symmetry.words.logic.Term;

/**
 * What an expression comes to: a term, plus the sum of a weight over all positions. Only counts,
 * indices and the size have a weight; for an id, see {@link Positions}.
 */
record Value(Term term, Term weight) {
  /** Whether it has the same few values at every size. */
  boolean isBounded() {
    return weight.is(0);
  }
}
