package dev.frieze.automata.pushdown;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A pushdown automaton given by its rules. It accepts in an accepting state with an empty stack.
 */
interface StackMachine {
  List<int[]> starts();

  boolean accepts(int[] state);

  void moves(int[] state, Edges edges);

  /** Receives the edges that leave a state. Labels mean nothing to the search. */
  interface Edges {
    void stay(long label, int[] target);

    void push(long label, int[] symbol, int[] target);

    /** An edge whose target follows from the symbol popped; null where it cannot pop that one. */
    void pop(long label, Function<int[], int @Nullable []> target);

    default void add(Move.Kind kind, long label, int[] symbol, int[] target) {
      switch (kind) {
        case STAY -> stay(label, target);
        case PUSH -> push(label, symbol, target);
        case POP -> pop(label, top -> Arrays.equals(top, symbol) ? target : null);
      }
    }
  }
}
