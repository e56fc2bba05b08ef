package dev.frieze.automata.pushdown;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A length-preserving pushdown transducer. It accepts in an accepting state with an empty stack.
 *
 * @param control an automaton whose symbols are indices into {@code moves}
 */
public record Pushdown(Automaton control, List<Move> moves) {
  /** Receives a state's edges. */
  @FunctionalInterface
  public interface MoveVisitor {
    void visit(Move move, int target);
  }

  public void forEachMove(int state, MoveVisitor visitor) {
    control.forEachEdge(state, (number, target) -> visitor.visit(moves.get(number), target));
  }

  public Pushdown inverse() {
    return new Pushdown(
        control, moves.stream().map(m -> m.withPair(Pairs.flip(m.pair()))).toList());
  }

  /** The transducer, applied to what this pushdown writes. */
  public Pushdown then(Transducer next, Allowance allowance) {
    MoveTable table = new MoveTable();
    Machine product =
        Machine.of(
            Machine.tuples(control.starts(), next.pairs().starts()),
            state -> control.accepts(state[0]) && next.pairs().accepts(state[1]),
            (state, edges) ->
                forEachMove(
                    state[0],
                    (move, to) ->
                        next.forEachReading(
                            state[1],
                            Pairs.output(move.pair()),
                            (pair, also) -> {
                              int both = Pairs.of(Pairs.input(move.pair()), Pairs.output(pair));
                              edges.add(table.number(move.withPair(both)), to, also);
                            })));
    return table.pushdown(product.build(allowance));
  }

  /** This pushdown, applied to what the transducer writes. */
  public Pushdown after(Transducer previous, Allowance allowance) {
    return inverse().then(previous.inverse(allowance), allowance).inverse();
  }

  /** Copies the first positions, and shorter words whole, and applies this pushdown to the rest. */
  public Pushdown fixing(int positions, int letters, Allowance allowance) {
    List<Move> extended = new ArrayList<>(moves);
    int[] copies = new int[letters];
    for (int letter = 0; letter < letters; letter++) {
      copies[letter] = extended.size();
      extended.add(new Move(Pairs.of(letter, letter), Move.Kind.STAY, 0));
    }
    return new Pushdown(
        Languages.afterPrefix(positions, copies, control, allowance), List.copyOf(extended));
  }

  /** The same relation on words up to a length, with the stack kept in the state. */
  public Transducer upTo(int length, Allowance allowance) {
    // A state is the control state, the position, and then the stack from the bottom.
    Machine unrolled =
        Machine.of(
            Machine.tuples(control.starts(), new int[1]),
            state -> state.length == 2 && control.accepts(state[0]),
            (state, edges) ->
                forEachMove(
                    state[0],
                    (move, to) -> {
                      int height = state.length - 2 + move.kind().rise();
                      boolean blocked =
                          move.kind() == Move.Kind.POP
                              && (height < 0 || state[height + 2] != move.symbol());
                      if (!blocked && state[1] + height < length) {
                        int[] next = Arrays.copyOf(state, height + 2);
                        next[0] = to;
                        next[1]++;
                        if (move.kind() == Move.Kind.PUSH) {
                          next[height + 1] = move.symbol();
                        }
                        edges.add(move.pair(), next);
                      }
                    }));
    return new Transducer(unrolled.build(allowance));
  }
}
