package dev.frieze.model;

import static java.util.Objects.requireNonNull;

/** The parameters are unknown or out of range, or give no instance that Frieze can hold. */
public final class Misfit extends RuntimeException {
  private final SourceRange range;

  public Misfit(SourceRange range, String message) {
    super(message, null, false, false);
    this.range = range;
  }

  public SourceRange range() {
    return range;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
