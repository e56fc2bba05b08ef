package dev.frieze.explore.ctl;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.rules.Steps;
import dev.frieze.explore.search.Lifting;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Rule;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Extends real runs along the edges of one quotient. No choice depends on how states are numbered.
 */
final class Walker {
  private final Kripke graph;
  private final Points points;
  private final RuleCursor cursor;
  private final RuleCursor realCursor;
  private final Canon canon;

  Walker(Kripke graph, Points points) {
    this.graph = graph;
    this.points = points;
    this.cursor = graph.space.cursors().get();
    this.realCursor = graph.space.cursors().get();
    this.canon = graph.space.quotient().canons().get();
  }

  /** Stands on a real state: a start, or the end of a trail with one more pin. */
  Trail enter(Optional<Trail> before, int[] codes) {
    int state = graph.numberOf(canon.of(codes));
    return new Trail(before, Optional.empty(), codes, state, renaming());
  }

  /** The real step that an edge of the last state's representative stands for. */
  Trail follow(Trail trail, int edge) {
    List<int[]> successor = new ArrayList<>();
    List<Move> labelledMove = new ArrayList<>();
    List<Rule> rules = points.instance().system().rules();
    Permutation back = trail.frame.inverse();
    cursor.load(graph.state(trail.state), 0);
    graph.expand(
        cursor,
        canon,
        new Steps() {
          private int next = graph.offsets[trail.state];

          @Override
          public void taken(int rule) {
            if (next++ == edge) {
              successor.add(cursor.codes().clone());
              if (graph.label(rule, cursor) != Kripke.UNLABELLED) {
                labelledMove.add(points.rename(back, cursor.move(rules.get(rule))));
              }
            }
          }

          @Override
          public void failed(int rule) {}
        });
    if (successor.isEmpty()) {
      return trail;
    }
    // A symmetry may exchange rules, though not fair ones; so other moves are looked for afresh.
    int[] real = graph.anatomy.rename(back, successor.get(0));
    List<Move> moves = new ArrayList<>(labelledMove);
    Lifting.step(
        realCursor,
        trail.codes,
        rule -> Arrays.equals(realCursor.codes(), real),
        rule -> moves.add(realCursor.move(rules.get(rule))));
    int state = graph.numberOf(canon.of(successor.get(0)));
    return new Trail(
        Optional.of(trail), Optional.of(moves.get(0)), real, state, trail.frame.then(renaming()));
  }

  Trail follow(Trail start, IntList edges) {
    Trail trail = start;
    for (int edge : edges.toIntArray()) {
      trail = follow(trail, edge);
    }
    return trail;
  }

  /** A shortest extension of any of the trails that passes only through one set, into another. */
  Trail reach(List<Trail> starts, BitSet hold, BitSet goal) {
    Route route = new Route(graph);
    starts.forEach(start -> route.from(start.state, 0));
    IntList edges =
        route.find(
            (state, thread) -> goal.get(state),
            (edge, thread) -> false,
            hold::get,
            state -> true,
            (edge, thread) -> 0);
    int origin = route.origin();
    return follow(
        starts.stream().filter(start -> start.state == origin).findFirst().orElseThrow(), edges);
  }

  private Permutation renaming() {
    return canon.renaming().orElseGet(() -> Permutation.identity(points.count()));
  }
}
