package dev.frieze.model.process;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.SourceRange;

/** Why the states of a process model, or one of its conditions, do not read as regular words. */
public final class Irregular extends RuntimeException {
  private final SourceRange range;

  public Irregular(SourceRange range, String message) {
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
