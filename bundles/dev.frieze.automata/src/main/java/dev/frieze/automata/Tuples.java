package dev.frieze.automata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers tuples of ints in the order that they are first seen. A tuple must not change later. */
public final class Tuples {
  private static final int BYTES_PER_ENTRY = 48;

  /**
   * Open addressing, with a tuple's hash above one more than its number. With the hash at hand, a
   * probe reads no tuple but the one sought, and growing reads none.
   */
  private long[] slots = new long[16];

  private final List<int[]> tuples = new ArrayList<>();
  private long bytes;

  public int number(int... tuple) {
    int hash = hash(tuple);
    int slot = slot(tuple, hash);
    if (slots[slot] != 0) {
      return (int) slots[slot] - 1;
    }
    tuples.add(tuple);
    slots[slot] = (long) hash << Integer.SIZE | tuples.size();
    bytes += BYTES_PER_ENTRY + 4L * tuple.length;
    if (3L * tuples.size() > 2L * slots.length) {
      grow();
    }
    return tuples.size() - 1;
  }

  /** The number of a tuple, or -1 if it has none yet. */
  public int find(int... tuple) {
    return (int) slots[slot(tuple, hash(tuple))] - 1;
  }

  public int[] get(int number) {
    return tuples.get(number);
  }

  public int size() {
    return tuples.size();
  }

  /** Roughly how much memory the table holds. */
  public long bytes() {
    return bytes;
  }

  /** Unlike {@link Arrays#hashCode(int[])}, this spreads tuples of small numbers and of pairs. */
  public static int hash(int[] tuple) {
    long hash = tuple.length;
    for (int element : tuple) {
      hash = (hash + element) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    return (int) (hash >>> 16);
  }

  /** Where a tuple is, or else the free slot where it belongs. */
  private int slot(int[] tuple, int hash) {
    int slot = hash & (slots.length - 1);
    while (slots[slot] != 0
        && !(hashIn(slots[slot]) == hash && Arrays.equals(get((int) slots[slot] - 1), tuple))) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] entries = slots;
    slots = new long[2 * entries.length];
    for (long entry : entries) {
      int slot = hashIn(entry) & (slots.length - 1);
      while (entry != 0 && slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] |= entry;
    }
  }

  private static int hashIn(long entry) {
    return (int) (entry >>> Integer.SIZE);
  }
}
