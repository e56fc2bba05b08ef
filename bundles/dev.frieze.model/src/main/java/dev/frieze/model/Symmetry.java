package dev.frieze.model;

/**
 * The claim that a pattern is a symmetry at every length.
 *
 * @param name the claim as written, without the word {@code symmetry}
 * @param perAction whether each action must map to itself
 */
public record Symmetry(String name, Pattern pattern, boolean perAction, SourceRange range)
    implements Claim {
  @Override
  public Kind kind() {
    return Kind.SYMMETRY;
  }
}
