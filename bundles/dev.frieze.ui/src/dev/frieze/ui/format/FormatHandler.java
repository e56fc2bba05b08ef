package dev.frieze.ui.format;

import dev.frieze.ide.format.Formatter;
import dev.frieze.ui.editing.EditorHandler;
import dev.frieze.ui.editing.TextEdits;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ui.texteditor.ITextEditor;

/** Brings the editor's text into the standard layout. */
public final class FormatHandler extends EditorHandler {
  @Override
  protected void run(ITextEditor editor, ITextViewer viewer) {
    TextEdits.compute("Format", editor, Formatter::edits);
  }
}
