package dev.frieze.model.process;

import dev.frieze.model.Objection;
import dev.frieze.model.SourceRange;
import java.util.Optional;
import java.util.function.Supplier;

/** Why the states of a process model, or one of its conditions, do not read as regular words. */
public final class Irregular extends Objection {

  public Irregular(SourceRange range, String message) {
    super(range, message);
  }

  /** The result of a compilation, or nothing if its subject is not regular. */
  public static <T> Optional<T> orEmpty(Supplier<T> compilation) {
    try {
      return Optional.of(compilation.get());
    } catch (Irregular irregular) {
      return Optional.empty();
    }
  }
}
