package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Action;
import dev.frieze.model.WordSystem;
import java.util.List;

/**
 * The graph that a symmetry must preserve, at every length at once. Safe to share between threads.
 */
public final class Structure {
  private final int letters;
  private final Automaton valid;
  private final Transducer steps;
  private final Actions actions;
  private final int longest;

  private Structure(int letters, Automaton valid, Transducer steps, Actions actions, int longest) {
    this.letters = letters;
    this.valid = valid;
    this.steps = steps;
    this.actions = actions;
    this.longest = longest;
  }

  /** The steps must be between valid words. */
  public static Structure of(int letters, Automaton valid, Transducer steps) {
    return new Structure(letters, valid, steps, new Actions(List.of(), valid), Extent.ANY_LENGTH);
  }

  public static Structure of(WordSystem system, Allowance allowance) {
    Automaton valid = system.valid().reduced(allowance);
    return new Structure(
        system.alphabet().size(),
        valid,
        system.steps(allowance),
        new Actions(system.actions(), valid),
        Extent.ANY_LENGTH);
  }

  /** The valid words, with no steps between them. */
  public static Structure withoutSteps(int letters, Automaton valid) {
    return of(letters, valid, new Transducer(Automaton.EMPTY));
  }

  public int letters() {
    return letters;
  }

  public Automaton valid() {
    return valid;
  }

  /** Between valid words only. */
  public Transducer steps() {
    return steps;
  }

  /** Longer words do not count, although the automata may have some. */
  public int longest() {
    return longest;
  }

  /** The same graph up to a length, which the automata are spared from counting. */
  public Structure upTo(int length) {
    return new Structure(letters, valid, steps, actions, length);
  }

  /** The same words with other steps between them. */
  public Structure withSteps(Transducer others) {
    return of(letters, valid, others).upTo(longest);
  }

  /** The same graph in deterministic automata. */
  public Structure minimal(Allowance allowance) {
    return of(letters, valid.minimal(allowance), steps.minimal(allowance)).upTo(longest);
  }

  /** The same words with only one action's steps. */
  Structure only(Action action, Allowance allowance) {
    return withSteps(new Transducer(actions.steps(action, allowance)));
  }

  /** Steps whose images are no steps, a shortest one first. */
  List<Mapping.Escape> escapes(Mapping mapping, Extent extent, Allowance allowance) {
    Automaton all = steps.pairs();
    return actions.areCheaperThan(all, mapping)
        ? actions.escape(mapping, all, extent, allowance).stream().toList()
        : mapping.escapes(all, all, Tracks.TWO, extent, allowance);
  }
}
