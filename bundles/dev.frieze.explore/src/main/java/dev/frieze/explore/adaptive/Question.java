package dev.frieze.explore.adaptive;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/**
 * What must be known before a text has one meaning on all the states of an annotated one: which of
 * several cases the process at a point is in.
 *
 * @param caseOf of each point of its cell; they are not all the same
 */
record Question(int point, IntUnaryOperator caseOf) {
  /**
   * Shows pieces of an annotated state that together are all of it, each with a finer partition.
   * Returns whether the visitor said yes to all.
   */
  boolean unwind(Annotated whole, Predicate<Annotated> visitor) {
    int[] cases = Arrays.stream(whole.partition().cellWith(point)).map(caseOf).distinct().toArray();
    if (cases.length == 2 || whole.hasTwin(point)) {
      BitSet half = new BitSet();
      Arrays.stream(cases, 0, cases.length / 2).forEach(half::set);
      return whole.split(point, other -> half.get(caseOf.applyAsInt(other)), visitor);
    }
    // Placing this one process leaves all the others in one cell, however many cases there are.
    return Arrays.stream(cases)
        .allMatch(one -> whole.place(point, other -> caseOf.applyAsInt(other) == one, visitor));
  }
}
