package dev.frieze.explore.canon;

import dev.frieze.model.Budget;
import dev.frieze.symmetry.groups.PermutationGroup;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * For a product of full groups: sorts each class by colour. Where processes hold no ids, all ties
 * are twins and that is all; otherwise colours are refined, and only the ties that remain are
 * tried.
 */
final class SortingCanon extends TreeCanon {
  private static final int[] NO_EDGES = {};
  private static final int SHORT = 32;

  /** The members of all classes, class by class. */
  private final int[] members;

  /** The same, with each class sorted. */
  private final int[] sorted;

  private final long[] keys;
  private final int[] images;
  private int tieStart;
  private int tieEnd;

  SortingCanon(Anatomy anatomy, PermutationGroup group, boolean mirrorsMoves, Budget budget) {
    super(anatomy, group, mirrorsMoves, budget);
    members = Arrays.stream(classes).flatMapToInt(Arrays::stream).toArray();
    sorted = members.clone();
    keys = new long[members.length];
    images = anatomy.identity();
  }

  @Override
  int search(int depth) {
    long[] colours = colours(depth);
    if (depth == 0) {
      System.arraycopy(members, 0, sorted, 0, members.length);
    }
    int before = 0;
    int distinct = sort(colours);
    while (tieEnd > 0 && distinct > before) {
      colouring.refine(colours, NO_EDGES);
      before = distinct;
      distinct = sort(colours);
    }
    if (tieEnd > 0) {
      return branch(depth, Arrays.copyOfRange(sorted, tieStart, tieEnd), point -> {});
    }
    for (int i = 0; i < members.length; i++) {
      images[sorted[i]] = members[i];
    }
    return leaf(depth, images);
  }

  /** Counts the colours, and finds the first run of one colour that is not all twins, if any. */
  private int sort(long[] colours) {
    int distinct = 0;
    int from = 0;
    tieEnd = 0;
    for (int[] points : classes) {
      int to = from + points.length;
      sort(colours, from, to);
      for (int start = from, end = from; start < to; start = end) {
        boolean twins = true;
        for (end = start + 1; end < to && keys[end] == keys[start]; end++) {
          twins = twins && tieEnd == 0 && colouring.areTwins(sorted[start], sorted[end]);
        }
        if (!twins && tieEnd == 0) {
          tieStart = start;
          tieEnd = end;
        }
        distinct++;
      }
      from = to;
    }
    return distinct;
  }

  /** By insertion, since the successor of a representative is nearly in order. */
  private void sort(long[] colours, int from, int to) {
    if (to - from > SHORT) {
      IntArrays.mergeSort(
          sorted, from, to, (one, other) -> Long.compare(colours[one], colours[other]));
    }
    for (int i = from; i < to; i++) {
      int point = sorted[i];
      long key = colours[point];
      int place = i;
      for (; place > from && keys[place - 1] > key; place--) {
        keys[place] = keys[place - 1];
        sorted[place] = sorted[place - 1];
      }
      keys[place] = key;
      sorted[place] = point;
    }
  }
}
