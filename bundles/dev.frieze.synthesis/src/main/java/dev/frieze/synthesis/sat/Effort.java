package dev.frieze.synthesis.sat;

/**
 * Receives the work that a search does, in units of about one propagation. Unlike time, this is the
 * same in every run. It stops the search by throwing an unchecked exception.
 */
@FunctionalInterface
public interface Effort {
  /** Counts nothing and never stops. */
  Effort FREE = units -> {};

  void spend(long units);

  /** A search has used up what it was given. */
  final class Spent extends RuntimeException {
    public Spent() {
      super(null, null, false, false);
    }
  }

  /** Passes the work on, and throws {@link Spent} after so much of it. */
  default Effort upTo(long limit) {
    long[] left = {limit};
    return units -> {
      spend(units);
      left[0] -= units;
      if (left[0] < 0) {
        throw new Spent();
      }
    };
  }
}
