package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Speaks of two positions of a word by marking them. A symbol here is a pair of bits, which say
 * whether the first and the second marker stand at a position.
 */
public final class Markers {
  private static final int NONE = 0;
  private static final int FIRST = 1;
  private static final int SECOND = 2;
  private static final int BOTH = FIRST | SECOND;

  private Markers() {}

  /** The words of bits with exactly one marker. */
  public static Automaton words(Allowance allowance) {
    return Machine.of(
            List.of(new int[1]),
            seen -> seen[0] == 1,
            (seen, moves) ->
                IntStream.rangeClosed(0, 1 - seen[0]).forEach(bit -> moves.add(bit, seen[0] + bit)))
        .build(allowance);
  }

  /** All ways to place the two markers. */
  static Automaton placements(Allowance allowance) {
    return everyPair(2, allowance).within(words(allowance), allowance).pairs();
  }

  /**
   * The pattern that carries each letter to where a transducer of marked words carries the marker.
   */
  public static Transducer lift(Transducer positions, int letters, Allowance allowance) {
    Automaton all = everyPair(letters, allowance).pairs();
    Automaton marked = positions.from(words(allowance), allowance).pairs();
    Automaton wrong =
        mismatches(marked, all, Pairs::output, (marks, pair) -> pair).build(allowance);
    return new Transducer(Languages.difference(all, wrong).build(allowance).minimal(allowance));
  }

  /**
   * The placements at which, in every pair of a relation, the letter read at the first marker is
   * the one at the second.
   *
   * @param side picks the letter at the second marker from the pair there
   */
  static Automaton agreements(Transducer relation, IntUnaryOperator side, Allowance allowance) {
    Automaton placements = placements(allowance);
    Automaton wrong =
        mismatches(placements, relation.pairs(), side, (marks, pair) -> marks).build(allowance);
    return Languages.difference(placements, wrong).build(allowance).minimal(allowance);
  }

  /**
   * Runs placements beside words of letter pairs, and accepts where the marked letters differ. A
   * state holds both states, the markers passed, and the letter under a lone one.
   */
  private static Machine mismatches(
      Automaton placements, Automaton pairs, IntUnaryOperator side, IntBinaryOperator symbol) {
    return Machine.of(
        Machine.tuples(placements.starts(), pairs.starts(), new int[] {NONE}, new int[1]),
        state -> placements.accepts(state[0]) && pairs.accepts(state[1]) && state[2] == BOTH,
        (state, moves) ->
            placements.forEachEdge(
                state[0],
                (marks, placed) ->
                    pairs.forEachEdge(
                        state[1],
                        (pair, to) -> {
                          int here = Pairs.input(marks) * FIRST | Pairs.output(marks) * SECOND;
                          int first = (here & FIRST) == 0 ? state[3] : Pairs.input(pair);
                          int second = (here & SECOND) == 0 ? state[3] : side.applyAsInt(pair);
                          int passed = state[2] | here;
                          if (here == NONE || passed != BOTH || first != second) {
                            moves.add(
                                symbol.applyAsInt(marks, pair),
                                placed,
                                to,
                                passed,
                                passed == BOTH ? 0 : here == FIRST ? first : second);
                          }
                        })));
  }

  private static Transducer everyPair(int letters, Allowance allowance) {
    return new Transducer(
        Automaton.universal(letters * letters)
            .relabel(n -> Pairs.of(n / letters, n % letters))
            .build(allowance));
  }
}
