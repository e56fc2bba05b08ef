package dev.frieze.explore.ctl;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Collections;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

/** One breadth-first search over pairs of a state and a thread. */
final class Route {
  private static final int START = -1;

  private final Kripke graph;
  private final LongOpenHashSet seen = new LongOpenHashSet();
  private final IntArrayList states = new IntArrayList();
  private final IntArrayList threads = new IntArrayList();
  private final IntArrayList parents = new IntArrayList();
  private final IntArrayList edges = new IntArrayList();
  private int origin;

  /** A test of a state or an edge, on a thread. */
  @FunctionalInterface
  interface OnThread {
    boolean test(int subject, int thread);
  }

  Route(Kripke graph) {
    this.graph = graph;
  }

  Route from(int state, int thread) {
    add(state, thread, START, START);
    return this;
  }

  /**
   * The edges of a shortest path that ends in a goal state or with a goal edge. There must be one.
   *
   * @param leavable the states from which it may go on
   * @param enterable the states to which it may step
   * @param after the thread after an edge
   */
  IntList find(
      OnThread goalState,
      OnThread goalEdge,
      IntPredicate leavable,
      IntPredicate enterable,
      IntBinaryOperator after) {
    for (int node = 0; ; node++) {
      graph.spend(node);
      int state = states.getInt(node);
      int thread = threads.getInt(node);
      if (goalState.test(state, thread)) {
        return edgesTo(node);
      }
      for (int edge = graph.offsets[state];
          edge < graph.offsets[state + 1] && leavable.test(state);
          edge++) {
        if (enterable.test(graph.targets[edge]) && goalEdge.test(edge, thread)) {
          IntList path = edgesTo(node);
          path.add(edge);
          return path;
        }
        if (enterable.test(graph.targets[edge])) {
          add(graph.targets[edge], after.applyAsInt(edge, thread), node, edge);
        }
      }
    }
  }

  /** Where the path that was found starts. */
  int origin() {
    return origin;
  }

  private void add(int state, int thread, int parent, int edge) {
    if (seen.add((long) thread << Integer.SIZE | state)) {
      states.add(state);
      threads.add(thread);
      parents.add(parent);
      edges.add(edge);
    }
  }

  private IntList edgesTo(int end) {
    IntArrayList path = new IntArrayList();
    int node = end;
    for (; parents.getInt(node) != START; node = parents.getInt(node)) {
      path.add(edges.getInt(node));
    }
    origin = states.getInt(node);
    Collections.reverse(path);
    return path;
  }
}
