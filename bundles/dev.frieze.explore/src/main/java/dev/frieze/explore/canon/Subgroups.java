package dev.frieze.explore.canon;

import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.symmetry.groups.PermutationGroup;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;

/**
 * A product of full groups, for a search in which each state has its own subgroup of it. For one
 * thread.
 */
public final class Subgroups {
  private final Anatomy anatomy;
  private final Colouring colouring;
  private final Budget budget;
  private final int[][] classes;

  /**
   * What tells the points of one state apart.
   *
   * @param colours a hash of what each holds, which follows the point under any renaming
   * @param kinds equal for two points exactly if exchanging them leaves the state as it is
   */
  public record Survey(IntList kinds, LongList colours) {}

  /** The anatomy's group has only classes. */
  public Subgroups(Anatomy anatomy, Budget budget) {
    this.anatomy = anatomy;
    this.budget = budget;
    colouring = new Colouring(anatomy);
    classes = Colouring.arrays(anatomy.group().classes());
  }

  public Anatomy anatomy() {
    return anatomy;
  }

  /** For all permutations within some sets, each of which lies in one class. */
  public Canon canon(List<List<Integer>> sets) {
    Generators subgroup = new Generators(anatomy.nobody, sets, List.of());
    return new SortingCanon(anatomy, PermutationGroup.of(subgroup, budget), true, budget);
  }

  public Survey survey(int[] state) {
    long[] colours = new long[anatomy.nobody + 1];
    colouring.survey(state, colours);
    int[] kinds = colouring.firstTwins(classes, colours);
    return new Survey(
        IntArrayList.wrap(kinds, anatomy.nobody), LongArrayList.wrap(colours, anatomy.nobody));
  }
}
