package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.List;

/** The subset construction, on demand. Subsets are numbered; the empty one is a trap. */
public final class Subsets {
  private final Automaton automaton;
  private final Tuples subsets = new Tuples();
  private final Long2IntMap successors = new Long2IntOpenHashMap();

  /** For each subset, a bit for each state modulo 64. Most subsets differ in these already. */
  private final LongList digests = new LongArrayList();

  public Subsets(Automaton automaton) {
    this.automaton = automaton;
  }

  public int start() {
    return number(automaton.starts());
  }

  public int next(int subset, int symbol) {
    long key = Edges.of(symbol, subset);
    int next = successors.getOrDefault(key, -1);
    if (next < 0) {
      IntSortedSet targets = new IntRBTreeSet();
      for (int state : subsets.get(subset)) {
        automaton.forEachTarget(state, symbol, targets::add);
      }
      next = number(targets.toIntArray());
      successors.put(key, next);
    }
    return next;
  }

  public boolean accepts(int subset) {
    return anyAccepts(subsets.get(subset));
  }

  /** Whether the first subset is contained in the second. */
  boolean within(int smaller, int larger) {
    if ((digests.getLong(smaller) & ~digests.getLong(larger)) != 0) {
      return false;
    }
    int[] outer = subsets.get(larger);
    for (int state : subsets.get(smaller)) {
      if (Arrays.binarySearch(outer, state) < 0) {
        return false;
      }
    }
    return true;
  }

  /** Roughly how much memory the subsets seen so far hold. */
  public long bytes() {
    return subsets.bytes() + 32L * successors.size();
  }

  /** The deterministic machine whose states are the non-empty subsets. */
  Machine machine() {
    return Machine.of(
        automaton.isEmpty() ? List.of() : List.of(automaton.starts()),
        this::anyAccepts,
        (subset, moves) -> {
          LongArrayList edges = new LongArrayList();
          for (int state : subset) {
            automaton.forEachEdge(state, (symbol, target) -> edges.add(Edges.of(symbol, target)));
          }
          Edges.sortDistinct(edges, 0);
          Edges.group(edges, moves);
        });
  }

  private int number(int[] subset) {
    int number = subsets.number(subset);
    if (number == digests.size()) {
      long digest = 0;
      for (int state : subset) {
        digest |= 1L << (state % Long.SIZE);
      }
      digests.add(digest);
    }
    return number;
  }

  private boolean anyAccepts(int[] subset) {
    for (int state : subset) {
      if (automaton.accepts(state)) {
        return true;
      }
    }
    return false;
  }
}
