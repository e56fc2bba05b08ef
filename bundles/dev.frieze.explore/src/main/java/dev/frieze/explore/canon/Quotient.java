package dev.frieze.explore.canon;

import dev.frieze.explore.rules.Cursor;
import dev.frieze.explore.states.Packing;
import dev.frieze.model.Budget;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The states of some shape, up to a group.
 *
 * @param canons makes one for each thread
 */
public record Quotient(Packing packing, Supplier<Canon> canons) {
  /**
   * A group is listed if that takes no more entries than this, and it is no larger than a ring's.
   */
  private static final long LISTED_CELLS = 8_000_000;

  private static final int SMALL_GROUP = 24;

  public static Quotient none(Packing packing) {
    return new Quotient(packing, () -> new Identity(packing));
  }

  /**
   * Picks the quickest canonical form that is exact for a group of renamings.
   *
   * @param mirrorsMoves whether exchanging two twins exchanges their moves, so that canons may tell
   *     a cursor to leave one of them out
   */
  public static Quotient of(Anatomy anatomy, boolean mirrorsMoves, Budget budget) {
    Packing packing = anatomy.packing();
    PermutationGroup group = PermutationGroup.of(anatomy.group(), budget);
    if (group.isTrivial()) {
      return none(packing);
    }
    if (group.generators().others().isEmpty()) {
      return new Quotient(packing, () -> new SortingCanon(anatomy, group, mirrorsMoves, budget));
    }
    long listed =
        Math.min(
            Math.max(SMALL_GROUP, 2L * group.points()),
            LISTED_CELLS / Math.max(1, packing.cells()));
    if (group.order().compareTo(BigInteger.valueOf(listed)) <= 0) {
      ListingCanon.Table table = new ListingCanon.Table(anatomy, group.elements());
      return new Quotient(packing, () -> new ListingCanon(table));
    }
    ChainCanon.Plan plan = new ChainCanon.Plan(anatomy, group, budget);
    return new Quotient(packing, () -> new ChainCanon(plan, mirrorsMoves, budget));
  }

  /** Under any bijections of states. Each canonical form then costs a whole orbit. */
  public static Quotient closing(
      Packing packing, List<UnaryOperator<int[]>> generators, Budget budget) {
    return new Quotient(packing, () -> new ClosureCanon(packing, generators, budget));
  }

  private static final class Identity implements Canon {
    private final Packing packing;
    private final long[] packed;

    Identity(Packing packing) {
      this.packing = packing;
      this.packed = new long[packing.words()];
    }

    @Override
    public long[] of(int[] codes) {
      packing.pack(codes, packed);
      return packed;
    }

    @Override
    public long[] of(Cursor cursor) {
      return cursor.words();
    }

    @Override
    public BigInteger orbitSize(int[] codes) {
      return BigInteger.ONE;
    }
  }
}
