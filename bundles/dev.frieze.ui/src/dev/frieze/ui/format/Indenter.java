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
    if (breaks) {
      command.text +=
          before.substring(0, before.length() - before.stripLeading().length())
              + (before.stripTrailing().endsWith("{") ? STEP : "");
    } else if (before.isBlank() && before.endsWith(STEP)) {
      command.offset -= STEP.length();
      command.length += STEP.length();
    }
  }
}
