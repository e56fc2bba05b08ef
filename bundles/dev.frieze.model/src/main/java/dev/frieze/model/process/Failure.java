package dev.frieze.model.process;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.SourceRange;

/** A failure of the model: a value out of range, a use of none, a false assertion, and the like. */
public final class Failure extends RuntimeException {
  private final SourceRange range;

  public Failure(SourceRange range, String message) {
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
