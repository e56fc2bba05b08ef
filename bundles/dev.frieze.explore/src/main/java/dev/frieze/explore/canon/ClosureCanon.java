package dev.frieze.explore.canon;

import dev.frieze.automata.Tuples;
import dev.frieze.explore.states.Packing;
import dev.frieze.model.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** For patterns that are no renamings, such as a transducer: the least state of the whole orbit. */
final class ClosureCanon implements Canon {
  private final List<UnaryOperator<int[]>> generators;
  private final Packing packing;
  private final Budget budget;
  private final long[] packed;
  private int size;

  ClosureCanon(Packing packing, List<UnaryOperator<int[]>> generators, Budget budget) {
    this.packing = packing;
    this.generators = generators;
    this.budget = budget;
    this.packed = new long[packing.words()];
  }

  @Override
  public long[] of(int[] codes) {
    Tuples orbit = new Tuples();
    int[] least = codes;
    orbit.number(codes);
    for (int i = 0; i < orbit.size(); i++) {
      int[] state = orbit.get(i);
      least = Arrays.compare(state, least) < 0 ? state : least;
      generators.forEach(generator -> orbit.number(generator.apply(state)));
      budget.permit(orbit.bytes());
    }
    size = orbit.size();
    packing.pack(least, packed);
    return packed;
  }

  @Override
  public BigInteger orbitSize(int[] codes) {
    of(codes);
    return BigInteger.valueOf(size);
  }
}
