package dev.frieze.model.process;

import dev.frieze.model.Claim;
import dev.frieze.model.SourceRange;

/** The claim that a formula holds in every initial state. */
public record TemporalProperty(String name, Formula formula, SourceRange range) implements Claim {
  @Override
  public Kind kind() {
    return Kind.PROPERTY;
  }
}
