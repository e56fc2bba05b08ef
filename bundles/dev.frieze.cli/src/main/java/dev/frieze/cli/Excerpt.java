package dev.frieze.cli;

import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;

/** Shows a place in a source as compilers do. */
final class Excerpt {
  /** How much of a long line is shown on each side of the place. */
  private static final int CONTEXT = 100;

  private Excerpt() {}

  /** "file:line:column: ". */
  static String place(Source source, SourceRange range) {
    Source.Position position = source.position(range.offset());
    return source.name() + ":" + position.line() + ":" + position.column() + ": ";
  }

  /** The place and the message, the source line, and a caret under the place. */
  static String of(Source source, Diagnostic diagnostic) {
    int offset = diagnostic.range().offset();
    String before =
        source.text().substring(Math.max(source.lineStart(offset), offset - CONTEXT), offset);
    String after =
        source.text().substring(offset, Math.min(source.lineEnd(offset), offset + CONTEXT));
    return place(source, diagnostic.range())
        + (diagnostic.severity() == Diagnostic.Severity.WARNING ? "warning: " : "")
        + diagnostic.message()
        + "\n"
        + before
        + after
        + "\n"
        + before.replaceAll("\\p{M}", "").replaceAll("[^\t]", " ")
        + "^";
  }
}
