package dev.frieze.automata;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * An automaton given by its rules, so that only the states that a search reaches are ever made. A
 * state is a tuple of ints, which nobody changes once it is handed over.
 */
public interface Machine {
  List<int[]> starts();

  boolean accepts(int[] state);

  void moves(int[] state, Moves moves);

  /** Receives the edges that leave a state. */
  @FunctionalInterface
  interface Moves {
    void add(int symbol, int... target);
  }

  static Machine of(List<int[]> starts, Predicate<int[]> accepts, BiConsumer<int[], Moves> rule) {
    return new Machine() {
      @Override
      public List<int[]> starts() {
        return starts;
      }

      @Override
      public boolean accepts(int[] state) {
        return accepts.test(state);
      }

      @Override
      public void moves(int[] state, Moves moves) {
        rule.accept(state, moves);
      }
    };
  }

  /** Every tuple that takes one element from each array, in order. */
  static List<int[]> tuples(int[]... choices) {
    List<int[]> tuples = List.of(new int[choices.length]);
    for (int i = 0; i < choices.length; i++) {
      List<int[]> longer = new ArrayList<>();
      for (int[] tuple : tuples) {
        for (int choice : choices[i]) {
          int[] copy = tuple.clone();
          copy[i] = choice;
          longer.add(copy);
        }
      }
      tuples = longer;
    }
    return tuples;
  }

  /** The automaton of the states that lie on some accepting run, numbered breadth first. */
  default Automaton build(Allowance allowance) {
    return Exploration.of(this, allowance);
  }
}
