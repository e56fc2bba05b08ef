package dev.frieze.explore.ctl;

import dev.frieze.model.Permutation;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A real run under construction, and where its last state lies in a quotient. Immutable. */
final class Trail {
  /** The number of the last state's representative. */
  final int state;

  /** What renames the last state to that representative. */
  final Permutation frame;

  /** The last state, with its pins. */
  final int[] codes;

  final int length;
  private final Optional<Trail> before;
  private final Optional<Move> move;

  Trail(Optional<Trail> before, Optional<Move> move, int[] codes, int state, Permutation frame) {
    this.before = before;
    this.move = move;
    this.codes = codes;
    this.state = state;
    this.frame = frame;
    this.length = before.map(trail -> trail.length).orElse(0) + (move.isPresent() ? 1 : 0);
  }

  Run replay(Instance instance) {
    List<Move> moves = new ArrayList<>();
    Trail first = this;
    for (; first.before.isPresent(); first = first.before.get()) {
      first.move.ifPresent(moves::add);
    }
    Collections.reverse(moves);
    return Run.replay(instance, new State(Arrays.copyOf(first.codes, instance.cells())), moves);
  }
}
