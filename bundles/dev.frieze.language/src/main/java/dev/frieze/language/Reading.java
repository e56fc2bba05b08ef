package dev.frieze.language;

import dev.frieze.language.text.Diagnostic;
import dev.frieze.model.Model;
import java.util.List;
import java.util.Optional;

/**
 * What reading a text gave.
 *
 * @param system present exactly when there is no error
 * @param diagnostics in the order of the text
 */
public record Reading(Optional<Model> system, List<Diagnostic> diagnostics) {
  public List<Diagnostic> errors() {
    return diagnostics.stream()
        .filter(found -> found.severity() == Diagnostic.Severity.ERROR)
        .toList();
  }
}
