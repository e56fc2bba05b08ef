package dev.frieze.automata;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;

/** Packs a symbol and a state into a {@code long} that sorts by the symbol first. */
final class Edges {
  private Edges() {}

  static long of(int symbol, int state) {
    return (long) symbol << 32 | state;
  }

  static int symbol(long edge) {
    return (int) (edge >>> 32);
  }

  static int state(long edge) {
    return (int) edge;
  }

  /** Sorts the edges from an index on, and drops the repeats among them. */
  static void sortDistinct(LongArrayList edges, int from) {
    long[] elements = edges.elements();
    Arrays.sort(elements, from, edges.size());
    int kept = from;
    for (int i = from; i < edges.size(); i++) {
      if (i == from || elements[i] != elements[kept - 1]) {
        elements[kept++] = elements[i];
      }
    }
    edges.size(kept);
  }

  /** Hands each symbol of the sorted edges over once, with the states that go with it. */
  static void group(LongList edges, Machine.Moves groups) {
    int from = 0;
    while (from < edges.size()) {
      int symbol = symbol(edges.getLong(from));
      int to = from + 1;
      while (to < edges.size() && symbol(edges.getLong(to)) == symbol) {
        to++;
      }
      int[] states = new int[to - from];
      for (int i = from; i < to; i++) {
        states[i - from] = state(edges.getLong(i));
      }
      groups.add(symbol, states);
      from = to;
    }
  }
}
