package dev.frieze.explore.canon;

import dev.frieze.explore.rules.Cursor;
import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.Optional;

/** Maps two states to the same representative exactly when they share an orbit. For one thread. */
public interface Canon {
  /** The packed representative. The array is the canon's own, and good until its next call. */
  long[] of(int[] codes);

  /** That of the state on which a cursor stands. */
  default long[] of(Cursor cursor) {
    return of(cursor.codes());
  }

  /** What took the last state to its representative, where the group is one of renamings. */
  default Optional<Permutation> renaming() {
    return Optional.empty();
  }

  /** Fills the {@link Cursor#twins} of the state on which a cursor stands. */
  default void findTwins(Cursor cursor) {}

  /** How many states a state's representative stands for. */
  BigInteger orbitSize(int[] codes);
}
