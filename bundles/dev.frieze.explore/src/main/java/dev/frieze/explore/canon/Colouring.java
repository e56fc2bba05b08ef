package dev.frieze.explore.canon;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Colours the points of one state by what they hold, and refines the colours by who names whom.
 * Colours are hashes that no renaming changes. A collision only leaves a tie, and ties are settled
 * exactly.
 */
final class Colouring {
  /** Refining keeps the high half of a colour, so that it reorders only ties. */
  private static final long KEPT = -1L << Integer.SIZE;

  private final Anatomy anatomy;
  private final int[] movable;
  private final int[][] owned;
  private final int[] swapped;
  private final long[] sums;

  /** The cells that name a point, and those of several owners that are not at their first code. */
  private final int[] links;

  private final boolean[] named;
  private int linkCount;
  private int[] codes = {};

  Colouring(Anatomy anatomy) {
    this.anatomy = anatomy;
    movable = anatomy.movable();
    swapped = anatomy.identity();
    sums = new long[swapped.length];
    named = new boolean[swapped.length];
    links = new int[movable.length];
    List<IntArrayList> cells = Stream.generate(IntArrayList::new).limit(swapped.length).toList();
    for (int cell : movable) {
      cells.get(anatomy.owners[cell]).add(cell);
      for (int i = 0; i < anatomy.further[cell].length; i += 2) {
        cells.get(anatomy.further[cell][i]).add(cell);
      }
    }
    owned = cells.stream().map(IntArrayList::toIntArray).toArray(int[][]::new);
  }

  static long mix(long value) {
    long mixed = value * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
  }

  /** A colour that tells apart those that one colour had, by some further fact. */
  static long split(long colour, long fact) {
    return (colour & KEPT) | (mix(mix(colour) + fact) >>> Integer.SIZE);
  }

  /** Turns to a state, and adds to each point's colour what it holds and who names it. */
  void survey(int[] state, long[] colours) {
    codes = state;
    linkCount = 0;
    Arrays.fill(named, false);
    for (int cell : movable) {
      int code = state[cell];
      int naming = anatomy.naming[cell];
      long content = mix((anatomy.kinds[cell] + 1L) * 0x100000001L + Math.min(code, naming));
      colours[anatomy.owners[cell]] += content;
      if (code >= naming) {
        int point = code + anatomy.shifts[cell];
        colours[point] += mix(content + (point == anatomy.owners[cell] ? 1 : 2));
        named[point] = true;
        links[linkCount++] = cell;
      } else if (code != 0 && anatomy.further[cell].length > 0) {
        links[linkCount++] = cell;
      }
    }
  }

  /** One round, along the state's links and along some edges that the group itself preserves. */
  void refine(long[] colours, int[] edges) {
    Arrays.fill(sums, 0);
    colours[anatomy.nobody] = 0;
    for (int i = 0; i < linkCount; i++) {
      spread(links[i], colours);
    }
    for (int i = 0; i < edges.length; i += 3) {
      sums[edges[i]] += mix(mix(colours[edges[i + 1]]) + edges[i + 2]);
    }
    for (int point = 0; point < anatomy.nobody; point++) {
      colours[point] = split(colours[point], sums[point]);
    }
  }

  /** Whether exchanging two points leaves the state as it is. */
  boolean areTwins(int one, int other) {
    swapped[one] = other;
    swapped[other] = one;
    boolean twins =
        keeps(owned[one], owned[one].length)
            && (!(named[one] || named[other]) || keeps(links, linkCount));
    swapped[one] = one;
    swapped[other] = other;
    return twins;
  }

  /** For each point, the first twin in its class. Points of different colours are no twins. */
  int[] firstTwins(int[][] classes, long[] colours) {
    int[] firsts = anatomy.identity();
    int[] leaders = new int[firsts.length];
    for (int[] members : classes) {
      int count = 0;
      for (int point : members) {
        int known = 0;
        while (known < count
            && (colours[leaders[known]] != colours[point] || !areTwins(leaders[known], point))) {
          known++;
        }
        if (known == count) {
          leaders[count++] = point;
        }
        firsts[point] = leaders[known];
      }
    }
    return firsts;
  }

  static int[][] arrays(List<List<Integer>> classes) {
    return classes.stream()
        .map(members -> members.stream().mapToInt(point -> point).toArray())
        .toArray(int[][]::new);
  }

  /** Marks the members of classes that are twins of the member before. */
  void markTwins(int[][] classes, int[] twins) {
    for (int[] members : classes) {
      for (int i = 1; i < members.length; i++) {
        twins[members[i]] = areTwins(members[i - 1], members[i]) ? members[i - 1] : -1;
      }
    }
  }

  private boolean keeps(int[] cells, int count) {
    for (int i = 0; i < count; i++) {
      int cell = cells[i];
      if (codes[anatomy.cell(swapped, cell)] != anatomy.code(swapped, cell, codes[cell])) {
        return false;
      }
    }
    return true;
  }

  private void spread(int cell, long[] colours) {
    int code = codes[cell];
    int[] more = anatomy.further[cell];
    int target = code < anatomy.naming[cell] ? anatomy.nobody : code + anatomy.shifts[cell];
    long link =
        mix(colours[anatomy.owners[cell]] + anatomy.kinds[cell])
            + Math.min(code, anatomy.naming[cell]);
    for (int i = 0; i < more.length; i += 2) {
      link = mix(link) + colours[more[i]];
    }
    link = mix(mix(link) + colours[target]);
    sums[anatomy.owners[cell]] += link;
    sums[target] += mix(link);
    for (int i = 0; i < more.length; i += 2) {
      sums[more[i]] += mix(link + 1 + i);
    }
  }
}
