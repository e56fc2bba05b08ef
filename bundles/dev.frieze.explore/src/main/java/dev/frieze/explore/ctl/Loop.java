package dev.frieze.explore.ctl;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Closes a fair loop of the real model, from a state whose representative is on fair cycles. */
final class Loop {
  private final Kripke graph;
  private final FairCycles cycles;
  private final Walker walker;
  private final Trail start;
  private final IntArrayList edges = new IntArrayList();
  private final List<Trail> trails = new ArrayList<>();

  Loop(Kripke graph, FairCycles cycles, Walker walker, Trail start) {
    this.graph = graph;
    this.cycles = cycles;
    this.walker = walker;
    this.start = start;
    trails.add(start);
  }

  /** The trail after one round. */
  Trail close(List<Obligation> obligations) {
    for (Obligation obligation : obligations) {
      IntStream.range(0, obligation.threads()).forEach(thread -> meet(obligation, thread));
    }
    if (edges.isEmpty() || last().state != start.state) {
      extend(
          0,
          (state, thread) -> false,
          (edge, thread) -> graph.targets[edge] == start.state,
          (edge, thread) -> 0);
    }
    // A cycle of the quotient ends in a renamed copy of its start; repeating it comes home.
    Trail trail = last();
    while (!Arrays.equals(trail.codes, start.codes)) {
      graph.spend(0);
      trail = walker.follow(trail, edges);
    }
    return trail;
  }

  private void meet(Obligation obligation, int realThread) {
    for (int i = 0; i < edges.size(); i++) {
      int thread = obligation.rename(trails.get(i).frame, realThread);
      if (obligation.isMetAt(trails.get(i).state, thread)
          || obligation.isMetBy(edges.getInt(i), thread)) {
        return;
      }
    }
    extend(
        obligation.rename(last().frame, realThread),
        obligation::isMetAt,
        obligation::isMetBy,
        obligation::after);
  }

  private void extend(
      int thread, Route.OnThread goalState, Route.OnThread goalEdge, IntBinaryOperator after) {
    IntList path =
        new Route(graph)
            .from(last().state, thread)
            .find(
                goalState,
                goalEdge,
                state -> true,
                state -> cycles.together(start.state, state),
                after);
    for (int edge : path.toIntArray()) {
      edges.add(edge);
      trails.add(walker.follow(last(), edge));
    }
  }

  private Trail last() {
    return trails.get(trails.size() - 1);
  }
}
