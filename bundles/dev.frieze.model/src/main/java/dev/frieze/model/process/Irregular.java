package dev.frieze.model.process;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.SourceRange;
import java.util.Optional;
import java.util.function.Supplier;

/** Why the states of a process model, or one of its conditions, do not read as regular words. */
public final class Irregular extends RuntimeException {
  private final SourceRange range;

  public Irregular(SourceRange range, String message) {
    super(message, null, false, false);
    this.range = range;
  }

  /** The result of a compilation, or nothing if its subject is not regular. */
  public static <T> Optional<T> orEmpty(Supplier<T> compilation) {
    try {
      return Optional.of(compilation.get());
    } catch (Irregular irregular) {
      return Optional.empty();
    }
  }

  public SourceRange range() {
    return range;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
