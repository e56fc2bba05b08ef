package dev.frieze.model;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import java.util.List;

/** Why no bad word is reachable at any length, in a form that a few automata checks confirm. */
public sealed interface Proof {
  /** The automaton to draw or to print. */
  Automaton automaton();

  /** Words that include the initial ones and no bad one, and that no step leaves. */
  record Inductive(Automaton automaton) implements Proof {}

  /**
   * A total function whose range is finite once the padding is erased. The erased images are the
   * states of an abstract system, whose steps are the images of the steps.
   */
  record Abstraction(Transducer map, List<Integer> padding) implements Proof {
    public Abstraction {
      padding = List.copyOf(padding);
    }

    @Override
    public Automaton automaton() {
      return map.pairs();
    }
  }

  /** Which ways of proving run beside the search of small instances. */
  enum Method {
    /** All of them. */
    AUTO,
    ABSTRACTION,
    LEARNING,
    WIDENING,
    /** None: only a counterexample can be found. */
    SEARCH
  }
}
