package dev.frieze.model.process;

import dev.frieze.model.Claim;
import dev.frieze.model.SourceRange;

/** The claim that a condition holds in every reachable state. */
public record StateInvariant(String name, Expr condition, SourceRange range) implements Claim {
  @Override
  public Kind kind() {
    return Kind.INVARIANT;
  }
}
