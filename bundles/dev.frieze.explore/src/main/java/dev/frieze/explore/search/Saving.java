package dev.frieze.explore.search;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.states.StateStore;
import dev.frieze.model.Budget;
import java.math.BigInteger;
import java.util.List;

/**
 * How many states of the unreduced model the stored ones stand for.
 *
 * @param exact whether every orbit was measured, rather than a sample
 */
public record Saving(BigInteger states, boolean exact) {
  private static final int MEASURED_CELLS = 40_000;
  private static final int FEWEST_MEASURED = 500;

  public static Saving of(StateStore store, Quotient quotient, Budget budget) {
    Canon canon = quotient.canons().get();
    List<long[]> sample =
        store.sample(
            Math.max(FEWEST_MEASURED, MEASURED_CELLS / Math.max(1, quotient.packing().cells())));
    BigInteger sum = BigInteger.ZERO;
    for (long[] state : sample) {
      budget.check();
      sum = sum.add(canon.orbitSize(quotient.packing().unpack(state)));
    }
    return new Saving(
        sum.multiply(BigInteger.valueOf(store.size()))
            .divide(BigInteger.valueOf(Math.max(1, sample.size()))),
        sample.size() == store.size());
  }
}
