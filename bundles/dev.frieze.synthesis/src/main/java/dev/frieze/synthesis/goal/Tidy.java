package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.stream.IntStream;

/** Gives a pattern its final form. */
public final class Tidy {
  private Tidy() {}

  /**
   * A minimal transducer that agrees with a pattern on the valid words, with no edge that they
   * never use.
   */
  public static Transducer of(Transducer pattern, Problem problem, Allowance allowance) {
    Automaton valid = problem.structure().valid();
    Automaton pairs = pattern.pairs();
    Machine edgesOnValidWords =
        Machine.of(
            Machine.tuples(pairs.starts(), valid.starts()),
            state -> pairs.accepts(state[0]) && valid.accepts(state[1]),
            (state, moves) ->
                IntStream.range(pairs.firstEdge(state[0]), pairs.endEdge(state[0]))
                    .forEach(
                        edge ->
                            valid.forEachTarget(
                                state[1],
                                Pairs.input(pairs.symbol(edge)),
                                to -> moves.add(edge, pairs.target(edge), to))));
    IntSet used = new IntOpenHashSet(edgesOnValidWords.build(allowance).symbols());
    Machine pruned =
        Machine.of(
            Machine.tuples(pairs.starts()),
            state -> pairs.accepts(state[0]),
            (state, moves) ->
                IntStream.range(pairs.firstEdge(state[0]), pairs.endEdge(state[0]))
                    .filter(used::contains)
                    .forEach(edge -> moves.add(pairs.symbol(edge), pairs.target(edge))));
    Transducer loose = new Transducer(pruned.build(allowance)).minimal(allowance);
    Transducer strict = loose.from(valid, allowance).minimal(allowance);
    // A bounded letter may lie on no cycle, not even on one that no valid word goes round.
    return problem.isUnbounded(loose) || strict.states() <= loose.states() ? strict : loose;
  }
}
