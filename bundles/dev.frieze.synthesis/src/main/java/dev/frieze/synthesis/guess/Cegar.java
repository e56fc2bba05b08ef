package dev.frieze.synthesis.guess;

import dev.frieze.automata.Transducer;
import dev.frieze.synthesis.goal.Counterexample;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The loop of Lin, Nguyen, Rümmer and Sun, "Regular Symmetry Patterns" (VMCAI 2016). */
public final class Cegar {
  private Cegar() {}

  /** Guesses a transducer and refutes it, until one stands or none is left. */
  public static Optional<Transducer> search(
      Guesser guesser, Function<Transducer, List<Counterexample>> verifier) {
    for (Optional<Transducer> guess = guesser.next(); guess.isPresent(); guess = guesser.next()) {
      List<Counterexample> refutations = verifier.apply(guess.get());
      if (refutations.isEmpty()) {
        return guess;
      }
      refutations.forEach(guesser::exclude);
    }
    return Optional.empty();
  }
}
