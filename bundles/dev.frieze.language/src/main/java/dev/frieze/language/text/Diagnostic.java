package dev.frieze.language.text;

import dev.frieze.model.SourceRange;

/** A fault or a doubt about a stretch of a model's text. */
public record Diagnostic(Severity severity, SourceRange range, String message) {
  /** An error keeps the model from being used; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public static Diagnostic error(SourceRange range, String message) {
    return new Diagnostic(Severity.ERROR, range, message);
  }

  public static Diagnostic warning(SourceRange range, String message) {
    return new Diagnostic(Severity.WARNING, range, message);
  }
}
