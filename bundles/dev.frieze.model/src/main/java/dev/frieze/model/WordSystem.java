package dev.frieze.model;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import java.util.List;
import java.util.Optional;

/**
 * A system of every size at once: configurations are words, and steps keep their length.
 *
 * @param valid the configurations; steps count only between these words
 * @param patterns the transducers and pushdowns that the user wrote
 * @param claims in the order of the text
 * @param range where the text names the system
 */
public record WordSystem(
    String name,
    Alphabet alphabet,
    Automaton valid,
    Optional<Automaton> initial,
    List<Action> actions,
    List<Pattern.Written> patterns,
    List<Claim> claims,
    SourceRange range)
    implements Model {
  public WordSystem {
    actions = List.copyOf(actions);
    patterns = List.copyOf(patterns);
    claims = List.copyOf(claims);
  }

  /** The same actions, on other valid words and with other claims. */
  public WordSystem with(Automaton otherValid, List<Claim> otherClaims) {
    return new WordSystem(
        name, alphabet, otherValid, initial, actions, patterns, otherClaims, range);
  }

  /** The steps of all actions between valid words. */
  public Transducer steps(Allowance allowance) {
    Automaton all =
        Transducer.union(actions.stream().map(Action::steps).toList(), allowance).pairs();
    return new Transducer(
        new Transducer(all.reduced(allowance))
            .within(valid.reduced(allowance), allowance)
            .pairs()
            .reduced(allowance));
  }

  /** The first action that makes a step, given as a word of pairs. */
  public Action actionOf(Word step) {
    return actions.stream()
        .filter(action -> action.steps().pairs().accepts(step))
        .findFirst()
        .orElseThrow();
  }
}
