package dev.frieze.explore.ctl;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;

/**
 * The strongly connected components of part of a graph, by Tarjan's algorithm without recursion.
 */
final class Components {
  private static final int OUTSIDE = -1;

  private final Kripke graph;
  private final BitSet within;

  /**
   * While a state is open, the least number that it reaches; then, its component's root, negated.
   */
  private final int[] marks;

  private final IntArrayList cyclicRoots = new IntArrayList();
  private final IntArrayList open = new IntArrayList();

  /** Triples of a state, its next edge, and its number. */
  private final IntArrayList calls = new IntArrayList();

  private int numbered;

  Components(Kripke graph, BitSet within) {
    this.graph = graph;
    this.within = within;
    marks = new int[graph.size];
    for (int state = within.nextSetBit(0); state >= 0; state = within.nextSetBit(state + 1)) {
      if (marks[state] == 0) {
        search(state);
      }
    }
  }

  /** One state of each component that has a cycle. */
  IntList cyclicRoots() {
    return cyclicRoots;
  }

  /** The root of a state's component, or a negative number for a state that is left out. */
  int rootOf(int state) {
    return marks[state] == 0 ? OUTSIDE : ~marks[state];
  }

  private void search(int start) {
    enter(start);
    while (!calls.isEmpty()) {
      int top = calls.size() - 3;
      int state = calls.getInt(top);
      int edge = calls.getInt(top + 1);
      if (edge == graph.offsets[state + 1]) {
        leave(state, calls.getInt(top + 2));
        calls.size(top);
        continue;
      }
      int target = graph.targets[edge];
      if (marks[target] == 0 && within.get(target)) {
        enter(target);
      } else {
        marks[state] = marks[target] > 0 ? Math.min(marks[state], marks[target]) : marks[state];
        calls.set(top + 1, edge + 1);
      }
    }
  }

  private void enter(int state) {
    graph.spend(numbered);
    marks[state] = ++numbered;
    open.add(state);
    calls.add(state);
    calls.add(graph.offsets[state]);
    calls.add(numbered);
  }

  private void leave(int state, int number) {
    if (marks[state] < number) {
      return;
    }
    boolean cyclic = open.topInt() != state;
    for (int edge = graph.offsets[state]; edge < graph.offsets[state + 1]; edge++) {
      cyclic |= graph.targets[edge] == state;
    }
    while (marks[state] > 0) {
      marks[open.popInt()] = ~state;
    }
    if (cyclic) {
      cyclicRoots.add(state);
    }
  }
}
