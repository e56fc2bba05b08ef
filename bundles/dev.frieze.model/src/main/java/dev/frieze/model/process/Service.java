package dev.frieze.model.process;

import dev.frieze.automata.Automaton;
import dev.frieze.model.Claim;
import dev.frieze.model.SourceRange;

/** The claim that the runs that halt emit exactly these words, over the system's events. */
public record Service(Automaton words, SourceRange range) implements Claim {
  @Override
  public Kind kind() {
    return Kind.SERVICE;
  }

  @Override
  public String name() {
    return "service";
  }
}
