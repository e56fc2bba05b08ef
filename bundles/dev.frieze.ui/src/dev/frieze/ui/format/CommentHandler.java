package dev.frieze.ui.format;

import dev.frieze.ide.text.Comments;
import dev.frieze.model.SourceRange;
import dev.frieze.ui.editing.EditorHandler;
import dev.frieze.ui.editing.TextEdits;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/** Turns the selected lines into comments, or back. */
public final class CommentHandler extends EditorHandler {
  @Override
  protected void run(ITextEditor editor, ITextViewer viewer) {
    Point selection = viewer.getSelectedRange();
    if (((ITextEditorExtension2) editor).validateEditorInputState()) {
      TextEdits.apply(
          viewer,
          Comments.toggle(viewer.getDocument().get(), new SourceRange(selection.x, selection.y)));
    }
  }
}
