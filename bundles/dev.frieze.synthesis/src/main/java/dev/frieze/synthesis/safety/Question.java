package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Transducer;
import dev.frieze.symmetry.Structure;

/**
 * Whether steps lead from an initial word to a bad one.
 *
 * @param initial valid words only
 * @param bad valid words only
 */
public record Question(Structure structure, Automaton initial, Automaton bad) {
  public int letters() {
    return structure.letters();
  }

  public Transducer steps() {
    return structure.steps();
  }

  /** A search for so many witnesses, among the words that count. */
  Extent extent(int most) {
    return new Extent(most, structure.longest());
  }

  /** The same question, asked from the bad words back. */
  Question reversed(Allowance allowance) {
    return new Question(structure.withSteps(steps().inverse(allowance)), bad, initial);
  }
}
