package dev.frieze.model;

import static java.util.Objects.requireNonNull;

/** Ends a piece of work because of a stretch of a model's text. Its message is for the user. */
public abstract class Objection extends RuntimeException {
  private final SourceRange range;

  protected Objection(SourceRange range, String message) {
    super(message, null, false, false);
    this.range = range;
  }

  public final SourceRange range() {
    return range;
  }

  @Override
  public final String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
