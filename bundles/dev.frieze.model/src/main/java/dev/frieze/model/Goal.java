package dev.frieze.model;

import java.util.List;
import java.util.Optional;

/**
 * A request for a non-trivial pattern that meets some requirements.
 *
 * @param hint the numbers of states that are worth trying first
 */
public record Goal(
    String name, List<Requirement> requirements, Optional<Sizes> hint, SourceRange range)
    implements Claim {
  public Goal {
    requirements = List.copyOf(requirements);
  }

  /** A range of sizes, both ends included. */
  public record Sizes(int least, int most) {}

  /** The goal of a plain symmetry. */
  public static Goal symmetry(String name, SourceRange range) {
    return new Goal(name, List.copyOf(Condition.SYMMETRY), Optional.empty(), range);
  }

  public Goal withoutHint() {
    return new Goal(name, requirements, Optional.empty(), range);
  }

  @Override
  public Kind kind() {
    return Kind.SYNTHESIS;
  }
}
