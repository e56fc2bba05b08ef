package dev.frieze.model;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;

/**
 * A claim about every reachable configuration.
 *
 * @param forbidden whether it is that none is among the words, rather than that all are
 */
public record Invariant(String name, Automaton words, boolean forbidden, SourceRange range)
    implements Claim {
  /** The configurations that break the invariant. */
  public Automaton bad(Automaton valid, Allowance allowance) {
    return (forbidden ? Languages.intersection(valid, words) : Languages.difference(valid, words))
        .build(allowance);
  }

  @Override
  public Kind kind() {
    return Kind.INVARIANT;
  }
}
