package dev.frieze.model;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Supplier;

/** Ends a piece of work without an answer. Its message completes "unknown: …". */
public final class Exhausted extends RuntimeException {
  private final Verdict.Unknown reason;

  public Exhausted(Verdict.Unknown reason, String message) {
    super(message, null, false, false);
    this.reason = reason;
  }

  /** Stands for an {@link OutOfMemoryError}. */
  public static Exhausted heap() {
    return new Exhausted(Verdict.Unknown.MEMORY, "the heap is full");
  }

  /** The result of an attempt, or nothing if it outgrows its memory. */
  public static <T> Optional<T> orEmpty(Supplier<Optional<T>> attempt) {
    try {
      return attempt.get();
    } catch (Exhausted exhausted) {
      if (exhausted.reason != Verdict.Unknown.MEMORY) {
        throw exhausted;
      }
      return Optional.empty();
    }
  }

  /** A side question. The verdict stands even if there is no time or memory left for it. */
  public static <T> Optional<T> aside(Supplier<Optional<T>> question) {
    try {
      return question.get();
    } catch (Exhausted exhausted) {
      return Optional.empty();
    }
  }

  public Verdict.Unknown reason() {
    return reason;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
