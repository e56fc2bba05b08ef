package dev.frieze.automata.pushdown;

import java.util.List;

/**
 * A pushdown automaton given by its rules. It accepts in an accepting state with an empty stack.
 * Labels mean nothing to the search.
 */
interface StackMachine {
  List<int[]> starts();

  boolean accepts(int[] state);

  /** The edges that leave a state and pop nothing. */
  void moves(int[] state, Moves moves);

  /** The edges that leave a state and pop a given symbol. */
  void pops(int[] state, int[] top, Pops pops);

  /** Receives edges that pop nothing. */
  interface Moves {
    void stay(long label, int[] target);

    void push(long label, int[] symbol, int[] target);
  }

  /** Receives edges that pop. */
  @FunctionalInterface
  interface Pops {
    void add(long label, int[] target);
  }
}
