package dev.frieze.symmetry.processes;

import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.State;

/**
 * A step whose image is no step, as the interpreter has confirmed.
 *
 * @param member the pattern without {@code full} that makes the image
 * @param reachable whether a run was found that leads to the step
 */
public record Breach(
    Points points,
    Pattern member,
    Permutation renaming,
    State source,
    Move move,
    State target,
    boolean reachable) {
  public Instance instance() {
    return points.instance();
  }

  public State image(State state) {
    return points.rename(renaming, state);
  }
}
