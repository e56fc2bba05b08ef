package dev.frieze.synthesis.guess;

import dev.frieze.automata.Transducer;
import dev.frieze.synthesis.goal.Counterexample;
import java.util.Optional;

/** Proposes transducers that no counterexample so far refutes. */
public interface Guesser {
  /** The next candidate, or nothing when all are ruled out. */
  Optional<Transducer> next();

  /** Rules out the last candidate, and as many others as fail for the same reason. */
  void exclude(Counterexample counterexample);
}
