package dev.frieze.explore.canon;

import dev.frieze.explore.rules.Cursor;
import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import dev.frieze.symmetry.groups.PermutationGroup;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Individualisation and refinement (McKay and Piperno, Practical Graph Isomorphism II). Where
 * colours tie, each tied point is singled out in turn; each leaf of that tree is a renaming, and
 * the least image is the representative. Twins, and automorphisms that equal leaves reveal, prune
 * it.
 */
abstract class TreeCanon implements Canon {
  private static final int LEAVES_BETWEEN_CHECKS = 256;

  final Anatomy anatomy;
  final Colouring colouring;

  /** The sets of points on which the group has every permutation. */
  final int[][] classes;

  private final Budget budget;
  private final boolean mirrorsMoves;
  private final BigInteger order;
  private final int[] classOf;
  private final long[] blank;
  private final List<long[]> colours = new ArrayList<>();
  private final IntArrayList path = new IntArrayList();
  private final IntArrayList bestPath = new IntArrayList();
  private final List<Permutation> automorphisms = new ArrayList<>();
  private final int[] bestImages;
  private long[] best;
  private long[] image;
  private int[] codes = {};
  private int leaves;

  TreeCanon(Anatomy anatomy, PermutationGroup group, boolean mirrorsMoves, Budget budget) {
    this.anatomy = anatomy;
    this.colouring = new Colouring(anatomy);
    this.classes = Colouring.arrays(group.classes());
    this.budget = budget;
    this.mirrorsMoves = mirrorsMoves;
    order = group.order();
    classOf = leaders(group.classes());
    blank =
        Arrays.stream(leaders(group.orbits()))
            .mapToLong(leader -> Colouring.mix(~leader))
            .toArray();
    bestImages = anatomy.identity();
    best = new long[anatomy.packing().words()];
    image = best.clone();
  }

  /** Visits the leaves below the node at a depth, and returns the depth at which to go on. */
  abstract int search(int depth);

  @Override
  public final long[] of(int[] state) {
    survey(state);
    leaves = 0;
    automorphisms.clear();
    search(0);
    return best;
  }

  @Override
  public final Optional<Permutation> renaming() {
    return Optional.of(anatomy.permutation(bestImages));
  }

  @Override
  public final void findTwins(Cursor cursor) {
    if (mirrorsMoves) {
      survey(cursor.codes());
      colouring.markTwins(classes, cursor.twins());
    }
  }

  /** Twins and the automorphisms that the search meets generate the state's stabiliser. */
  @Override
  public final BigInteger orbitSize(int[] state) {
    of(state);
    survey(state);
    int[] firsts = colouring.firstTwins(classes, colours(0));
    List<List<Integer>> twins =
        IntStream.range(0, anatomy.nobody)
            .boxed()
            .collect(
                Collectors.groupingBy(point -> firsts[point], TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .filter(members -> members.size() > 1)
            .toList();
    return order.divide(
        PermutationGroup.of(
                new Generators(anatomy.nobody, twins, List.copyOf(automorphisms)), budget)
            .order());
  }

  final long[] colours(int depth) {
    if (depth == colours.size()) {
      colours.add(blank.clone());
    }
    return colours.get(depth);
  }

  final boolean areTwins(int one, int other) {
    return classOf[one] == classOf[other] && colouring.areTwins(one, other);
  }

  /** Singles out each candidate that is unlike those before it, and searches below. */
  final int branch(int depth, int[] candidates, IntConsumer entering) {
    IntArrayList tried = new IntArrayList();
    for (int candidate : candidates) {
      if (tried.isEmpty() || !isLike(candidate, tried, depth)) {
        tried.add(candidate);
        path.size(depth);
        path.add(candidate);
        long[] below = colours(depth + 1);
        System.arraycopy(colours(depth), 0, below, 0, below.length);
        below[candidate] = Colouring.split(below[candidate], ~depth);
        entering.accept(candidate);
        int resume = search(depth + 1);
        if (resume < depth) {
          return resume;
        }
      }
    }
    return depth;
  }

  /** Offers the renaming at a leaf. */
  final int leaf(int depth, int[] images) {
    anatomy.pack(images, codes, image);
    int rank = leaves++ == 0 ? -1 : Arrays.compare(image, best);
    if (leaves % LEAVES_BETWEEN_CHECKS == 0) {
      budget.check();
    }
    if (rank < 0) {
      long[] spare = best;
      best = image;
      image = spare;
      System.arraycopy(images, 0, bestImages, 0, images.length);
      bestPath.clear();
      bestPath.addElements(0, path.elements(), 0, depth);
    }
    return rank == 0 ? resumption(depth, images) : depth;
  }

  /**
   * An automorphism that maps this path onto the best one shows the rest of the branch to be a
   * copy.
   */
  private int resumption(int depth, int[] images) {
    Permutation automorphism =
        anatomy.permutation(images).then(anatomy.permutation(bestImages).inverse());
    automorphisms.add(automorphism);
    for (int level = 0; level < Math.min(depth, bestPath.size()); level++) {
      if (automorphism.image(path.getInt(level)) != bestPath.getInt(level)) {
        break;
      }
      if (path.getInt(level) != bestPath.getInt(level)) {
        return level;
      }
    }
    return depth;
  }

  /**
   * Whether some automorphism that fixes the path so far maps a candidate to one that was tried.
   */
  private boolean isLike(int candidate, IntArrayList tried, int depth) {
    List<Permutation> fixing = new ArrayList<>(automorphisms);
    for (int level = 0; level < depth; level++) {
      int point = path.getInt(level);
      fixing.removeIf(automorphism -> automorphism.image(point) != point);
    }
    IntArrayList orbit = IntArrayList.of(candidate);
    BitSet seen = new BitSet();
    seen.set(candidate);
    for (int i = 0; i < orbit.size(); i++) {
      int point = orbit.getInt(i);
      for (int j = 0; j < tried.size(); j++) {
        if (point == tried.getInt(j) || areTwins(point, tried.getInt(j))) {
          return true;
        }
      }
      for (Permutation automorphism : fixing) {
        if (!seen.get(automorphism.image(point))) {
          seen.set(automorphism.image(point));
          orbit.add(automorphism.image(point));
        }
      }
    }
    return false;
  }

  private void survey(int[] state) {
    codes = state;
    long[] top = colours(0);
    System.arraycopy(blank, 0, top, 0, top.length);
    colouring.survey(state, top);
  }

  /** For each point, the first member of its set, or else itself. */
  private int[] leaders(List<List<Integer>> sets) {
    int[] leaders = anatomy.identity();
    sets.forEach(members -> members.forEach(point -> leaders[point] = members.get(0)));
    return leaders;
  }
}
