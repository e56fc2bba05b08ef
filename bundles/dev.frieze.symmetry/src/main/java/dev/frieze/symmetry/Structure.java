package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Action;
import dev.frieze.model.WordSystem;
import java.util.List;

/**
 * The graph that a symmetry must preserve, at every length at once.
 *
 * @param steps between valid words only
 */
public record Structure(int letters, Automaton valid, Transducer steps) {
  public static Structure of(WordSystem system, Allowance allowance) {
    return new Structure(
        system.alphabet().size(), system.valid().reduced(allowance), system.steps(allowance));
  }

  /** The valid words, with no steps between them. */
  public static Structure withoutSteps(int letters, Automaton valid, Allowance allowance) {
    return new Structure(letters, valid, Transducer.union(List.of(), allowance));
  }

  /** The same words with only one action's steps. */
  Structure only(Action action, Allowance allowance) {
    return new Structure(
        letters,
        valid,
        new Transducer(action.steps().within(valid, allowance).pairs().reduced(allowance)));
  }

  /** The same graph in deterministic automata. */
  public Structure minimal(Allowance allowance) {
    return new Structure(letters, valid.minimal(allowance), steps.minimal(allowance));
  }
}
