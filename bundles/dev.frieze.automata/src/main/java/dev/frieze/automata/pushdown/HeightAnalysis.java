package dev.frieze.automata.pushdown;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Decides {@link Heights}. The shape of a run is its sequence of pops (0), stays (1) and pushes
 * (2). Two accepting runs of one length end at one height, so it is enough that the control has no
 * two different shapes that do.
 */
final class HeightAnalysis {
  private HeightAnalysis() {}

  static Heights of(Pushdown pushdown, Allowance allowance) {
    Automaton shapes =
        pushdown
            .control()
            .relabel(move -> label(pushdown.moves().get(move)))
            .build(allowance)
            .reduced(allowance);
    if (ShortestRun.of(new TwoShapes(shapes), allowance).isEmpty()) {
      return new Heights.Unambiguous();
    }
    for (int length = 1; length <= Heights.SEARCHED_LENGTH; length++) {
      Optional<long[]> one =
          ShortestRun.of(new OtherShape(pushdown, Word.tabulate(length, i -> -1)), allowance);
      if (one.isPresent()) {
        Word shape = Word.tabulate(length, i -> (int) one.get()[i]);
        Optional<long[]> other = ShortestRun.of(new OtherShape(pushdown, shape), allowance);
        if (other.isPresent()) {
          return new Heights.Ambiguous(heights(one.get()), heights(other.get()));
        }
      }
    }
    return new Heights.Undecided();
  }

  private static int label(Move move) {
    return move.kind().rise() + 1;
  }

  private static List<Integer> heights(long[] shape) {
    List<Integer> heights = new ArrayList<>();
    int height = 0;
    for (long kind : shape) {
      height += (int) kind - 1;
      heights.add(height);
    }
    return heights;
  }

  /**
   * Two different shapes of one length and one final height. They take turns, and the stack holds
   * the difference of their heights as symbols that stand for +1 and -1. A state is both shapes'
   * states, whether they have differed, and the first one's move while the second is to answer.
   */
  private record TwoShapes(Automaton shapes) implements StackMachine {
    private static final int ANSWERED = -1;

    @Override
    public List<int[]> starts() {
      return Machine.tuples(shapes.starts(), shapes.starts(), new int[1], new int[] {ANSWERED});
    }

    @Override
    public boolean accepts(int[] state) {
      return shapes.accepts(state[0])
          && shapes.accepts(state[1])
          && state[2] == 1
          && state[3] == ANSWERED;
    }

    @Override
    public void moves(int[] state, Moves moves) {
      turn(
          state,
          (change, target) -> {
            if (change == 0) {
              moves.stay(0, target);
            } else {
              moves.push(0, new int[] {change}, target);
            }
          });
    }

    @Override
    public void pops(int[] state, int[] top, Pops pops) {
      turn(
          state,
          (change, target) -> {
            if (change == -top[0]) {
              pops.add(0, target);
            }
          });
    }

    /** The moves of the shape whose turn it is, each with its change to the difference. */
    private void turn(int[] state, Machine.Moves changes) {
      if (state[3] == ANSWERED) {
        shapes.forEachEdge(
            state[0], (kind, to) -> changes.add(kind - 1, to, state[1], state[2], kind));
      } else {
        shapes.forEachEdge(
            state[1],
            (kind, to) ->
                changes.add(1 - kind, state[0], to, kind == state[3] ? state[2] : 1, ANSWERED));
      }
    }
  }

  /**
   * The accepting runs as long as a shape that differ from it, labelled with their own. A state is
   * the control state, the position, and whether they have differed.
   */
  private record OtherShape(Pushdown pushdown, Word shape) implements StackMachine {
    @Override
    public List<int[]> starts() {
      return Machine.tuples(pushdown.control().starts(), new int[1], new int[1]);
    }

    @Override
    public boolean accepts(int[] state) {
      return pushdown.control().accepts(state[0]) && state[1] == shape.length() && state[2] == 1;
    }

    @Override
    public void moves(int[] state, Moves moves) {
      steps(
          state,
          (move, target) -> {
            if (move.kind() == Move.Kind.STAY) {
              moves.stay(label(move), target);
            } else if (move.kind() == Move.Kind.PUSH) {
              moves.push(label(move), new int[] {move.symbol()}, target);
            }
          });
    }

    @Override
    public void pops(int[] state, int[] top, Pops pops) {
      steps(
          state,
          (move, target) -> {
            if (move.kind() == Move.Kind.POP && move.symbol() == top[0]) {
              pops.add(label(move), target);
            }
          });
    }

    private void steps(int[] state, BiConsumer<Move, int[]> visitor) {
      if (state[1] < shape.length()) {
        pushdown.forEachMove(
            state[0],
            (move, to) -> {
              int differed = label(move) == shape.at(state[1]) ? state[2] : 1;
              visitor.accept(move, new int[] {to, state[1] + 1, differed});
            });
      }
    }
  }
}
