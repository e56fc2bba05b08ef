package dev.frieze.model;

import static java.util.Objects.requireNonNull;

/** Ends a piece of work without an answer. Its message completes "unknown: …". */
public final class Exhausted extends RuntimeException {
  private final Verdict.Unknown reason;

  public Exhausted(Verdict.Unknown reason, String message) {
    super(message, null, false, false);
    this.reason = reason;
  }

  public Verdict.Unknown reason() {
    return reason;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
