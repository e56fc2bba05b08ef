package dev.frieze.ui.diagnostics;

import dev.frieze.language.text.Diagnostic;
import org.eclipse.jface.text.source.Annotation;

/** A diagnostic in the editor. */
final class Squiggle extends Annotation {
  private final Diagnostic diagnostic;

  /** Its text is empty, or the editor's own hover would repeat it in a proportional font. */
  Squiggle(Diagnostic diagnostic) {
    super(type(diagnostic.severity()), false, "");
    this.diagnostic = diagnostic;
  }

  String message() {
    return diagnostic.message();
  }

  private static String type(Diagnostic.Severity severity) {
    return switch (severity) {
      case ERROR -> "org.eclipse.ui.workbench.texteditor.error";
      case WARNING -> "org.eclipse.ui.workbench.texteditor.warning";
    };
  }
}
