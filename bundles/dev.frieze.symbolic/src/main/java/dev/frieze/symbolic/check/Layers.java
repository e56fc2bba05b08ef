package dev.frieze.symbolic.check;

import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Diagrams;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A breadth-first search by steps of the model, which is made only where a run must be shortest.
 */
final class Layers {
  private final Transitions transitions;
  private final Diagrams diagrams;
  private final Bdd within;
  private final List<Bdd> layers = new ArrayList<>();
  private Bdd seen;

  Layers(Transitions transitions, Bdd start, Bdd within) {
    this.transitions = transitions;
    this.diagrams = transitions.diagrams();
    this.within = within;
    layers.add(start.keep());
    seen = start.keep();
  }

  Bdd last() {
    return layers.get(layers.size() - 1);
  }

  /** Adds a layer, unless there are no more states. */
  boolean advance() {
    int mark = diagrams.mark();
    Bdd next = transitions.successors(last()).and(within).minus(seen);
    boolean more = !next.isEmpty();
    if (more) {
      layers.add(next.keep());
      Bdd earlier = seen;
      seen = seen.or(next).keep();
      earlier.drop();
    }
    diagrams.release(mark);
    return more;
  }

  /** Advances until the last layer meets a goal, if it ever does. */
  boolean reach(Bdd goal) {
    while (!last().meets(goal)) {
      if (!advance()) {
        return false;
      }
    }
    return true;
  }

  /** A state of each layer, each leading to the next, and the last in the goal. */
  List<BitSet> pathTo(Bdd goal) {
    BitSet[] path = new BitSet[layers.size()];
    int mark = diagrams.mark();
    path[path.length - 1] = last().and(goal).pick();
    for (int depth = path.length - 2; depth >= 0; depth--) {
      path[depth] =
          transitions.leadingTo(diagrams.point(path[depth + 1]), layers.get(depth)).pick();
      diagrams.release(mark);
    }
    return List.of(path);
  }

  void drop() {
    layers.forEach(Bdd::drop);
    seen.drop();
  }
}
