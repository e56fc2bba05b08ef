package dev.frieze.synthesis.safety;

import dev.frieze.automata.Word;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Proof;
import java.util.List;
import java.util.Optional;

/** The answer to whether a bad word is reachable. */
public sealed interface Safety {
  /**
   * None is, at any length.
   *
   * @param vacuity present if that has nothing to do with how the steps work together
   */
  record Safe(Proof proof, Optional<Vacuity> vacuity) implements Safety {
    Safe(Proof proof) {
      this(proof, Optional.empty());
    }
  }

  /** A shortest run from an initial word to a bad one, at the least length that has any. */
  record Unsafe(List<Word> run) implements Safety {}

  /** None is at the lengths below some length. Nothing is known of the others. */
  record Open(Exhausted cause, int length) implements Safety {}
}
