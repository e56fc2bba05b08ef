package dev.frieze.symbolic.local;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.SourceRange;

/** Counters cannot express a model. The message says why, of the text at the range. */
public final class Uncountable extends RuntimeException {
  private final SourceRange range;

  public Uncountable(SourceRange range, String message) {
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
