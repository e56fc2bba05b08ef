package dev.frieze.ui.format;

import dev.frieze.language.text.Source;
import java.util.List;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;

/** Indents a new line like the one before, and one step more after an opening brace. */
public final class Indenter implements IAutoEditStrategy {
  private static final String STEP = "  ";

  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    boolean breaks = List.of(document.getLegalLineDelimiters()).contains(command.text);
    if (!breaks && !"}".equals(command.text)) {
      return;
    }
    Source source = new Source("", document.get());
    String before = source.text().substring(source.lineStart(command.offset), command.offset);
    String indent = before.substring(0, before.length() - before.stripLeading().length());
    String step = indent.endsWith("\t") ? "\t" : STEP;
    if (breaks) {
      command.text += indent + (before.stripTrailing().endsWith("{") ? step : "");
    } else if (before.isBlank() && before.endsWith(step)) {
      command.offset -= step.length();
      command.length += step.length();
    }
  }
}
