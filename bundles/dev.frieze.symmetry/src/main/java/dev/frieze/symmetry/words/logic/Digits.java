package dev.frieze.symmetry.words.logic;

import java.util.function.IntFunction;

/**
 * The digits of the numbers below some bound, the lowest first. A diagram that relates two numbers
 * digit by digit is small, where one that asks for each whole has the square of the bound.
 */
record Digits(int bound) {
  private static final int BITS = 3;
  private static final int RADIX = 1 << BITS;

  int count() {
    int count = 1;
    while ((bound - 1) >> (BITS * count) > 0) {
      count++;
    }
    return count;
  }

  /** How many values the digit at a place has. */
  int arity(int place) {
    return Math.min(RADIX, ((bound - 1) >> (BITS * place)) + 1);
  }

  static int of(long number, int place) {
    return (int) (number >> (BITS * place)) % RADIX;
  }

  Term of(Terms terms, Term number, int place) {
    return count() == 1 ? number : terms.map(number, value -> of(value, place));
  }

  /** The number that has some digits, or the greatest one where none has. */
  Term join(Terms terms, IntFunction<Term> digitAt) {
    Term number = digitAt.apply(0);
    for (int place = 1; place < count(); place++) {
      int shift = BITS * place;
      number =
          terms.apply(
              number,
              digitAt.apply(place),
              (low, digit) -> Math.min(bound - 1, low + (digit << shift)));
    }
    return number;
  }
}
