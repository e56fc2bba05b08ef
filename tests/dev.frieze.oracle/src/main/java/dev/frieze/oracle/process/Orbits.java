package dev.frieze.oracle.process;

import dev.frieze.model.Permutation;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.State;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What renamings do to states, tried on each. */
public record Orbits(Points points) {
  /** The states that products of the renamings make of one. */
  public Set<State> of(State state, List<Permutation> renamings) {
    List<State> found = new ArrayList<>(List.of(state));
    Set<State> orbit = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      for (Permutation renaming : renamings) {
        State image = points.rename(renaming, found.get(i));
        if (orbit.add(image)) {
          found.add(image);
        }
      }
    }
    return orbit;
  }

  /** How many orbits meet the states, which need not be closed under the renamings. */
  public int count(Collection<State> states, List<Permutation> renamings) {
    Set<State> seen = new HashSet<>();
    int count = 0;
    for (State state : states) {
      if (!seen.contains(state)) {
        seen.addAll(of(state, renamings));
        count++;
      }
    }
    return count;
  }

  /** The same, under all permutations of each family. */
  public int countUnderAll(Collection<State> states) {
    List<Permutation> swaps = new ArrayList<>();
    for (Family family : points.instance().system().families()) {
      for (int member = 1; member < points.instance().size(family); member++) {
        swaps.add(
            Permutation.transposition(
                points.count(), points.first(family), points.first(family) + member));
      }
    }
    return count(states, swaps);
  }

  /** Whether the image of each step from the states is a step: of any rule, or of the same. */
  public boolean mapsStepsToSteps(Permutation renaming, Collection<State> states, boolean perRule) {
    Interpreter interpreter = new Interpreter(points.instance());
    List<List<Move>> actions =
        perRule
            ? points.instance().system().rules().stream()
                .map(rule -> interpreter.moves(rule).toList())
                .toList()
            : List.of(interpreter.moves().toList());
    for (State state : states) {
      State image = points.rename(renaming, state);
      for (List<Move> moves : actions) {
        Set<State> images = successors(image, moves);
        if (!successors(state, moves).stream()
            .allMatch(next -> images.contains(points.rename(renaming, next)))) {
          return false;
        }
      }
    }
    return true;
  }

  private Set<State> successors(State state, List<Move> moves) {
    Set<State> successors = new HashSet<>();
    for (Move move : moves) {
      if (new Interpreter(points.instance()).fire(state, move) instanceof Interpreter.Taken step) {
        successors.add(step.state());
      }
    }
    return successors;
  }
}
