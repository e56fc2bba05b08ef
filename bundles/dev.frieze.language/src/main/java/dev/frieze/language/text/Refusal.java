package dev.frieze.language.text;

import dev.frieze.model.SourceRange;
import java.util.List;

/** Ends the reading of a text that has errors. */
public final class Refusal extends RuntimeException {
  private final List<Diagnostic> errors;

  public Refusal(List<Diagnostic> errors) {
    super(errors.get(0).message(), null, false, false);
    this.errors = List.copyOf(errors);
  }

  public Refusal(SourceRange range, String message) {
    this(List.of(Diagnostic.error(range, message)));
  }

  public List<Diagnostic> errors() {
    return errors;
  }
}
