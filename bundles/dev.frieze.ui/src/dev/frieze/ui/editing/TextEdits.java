package dev.frieze.ui.editing;

import dev.frieze.ide.text.Edit;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import dev.frieze.ui.parts.Background;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/** Changes the text in an editor. */
public final class TextEdits {
  /** Every listener works on each edit, so more than this are made as one. */
  private static final int SEPARATE = 20;

  private TextEdits() {}

  /** Makes edits as one step of Undo. The caret stays with its text. */
  public static void apply(ITextViewer viewer, List<Edit> edits) {
    if (edits.isEmpty() || !viewer.isEditable()) {
      return;
    }
    IDocument document = viewer.getDocument();
    Point selection = viewer.getSelectedRange();
    int top = viewer.getTopIndex();
    List<Edit> steps = edits.size() > SEPARATE ? List.of(joined(document.get(), edits)) : edits;
    IRewriteTarget target = ((ITextViewerExtension) viewer).getRewriteTarget();
    target.beginCompoundChange();
    try {
      for (int i = steps.size() - 1; i >= 0; i--) {
        Edit step = steps.get(i);
        document.replace(step.range().offset(), step.range().length(), step.text());
      }
    } catch (BadLocationException stale) {
      throw new IllegalArgumentException("these edits are for another text", stale);
    } finally {
      target.endCompoundChange();
    }
    int from = Edit.moved(selection.x, edits);
    viewer.setSelectedRange(from, Edit.moved(selection.x + selection.y, edits) - from);
    viewer.setTopIndex(top);
  }

  /**
   * Works out edits off the UI thread, and makes them unless the text has changed meanwhile. A
   * {@link Refusal} goes to the status line.
   */
  public static void compute(
      String name, ITextEditor editor, BiFunction<String, Budget, List<Edit>> work) {
    ITextViewer viewer = editor.getAdapter(ITextViewer.class);
    String text = viewer.getDocument().get();
    Consumer<String> complain = reason -> complain(editor, name + ": " + reason);
    new Background(name, viewer.getTextWidget())
        .<Runnable>start(
            budget -> {
              try {
                List<Edit> edits = work.apply(text, budget);
                return () -> {
                  if (!viewer.getDocument().get().equals(text)) {
                    complain.accept("the text changed meanwhile; try again");
                  } else if (((ITextEditorExtension2) editor).validateEditorInputState()) {
                    apply(viewer, edits);
                  }
                };
              } catch (Refusal refusal) {
                return () -> complain.accept(refusal.errors().get(0).message());
              }
            },
            Runnable::run);
  }

  public static void complain(ITextEditor editor, String message) {
    editor.getAdapter(IEditorStatusLine.class).setMessage(true, message, null);
  }

  private static Edit joined(String text, List<Edit> edits) {
    int from = edits.get(0).range().offset();
    int to = edits.get(edits.size() - 1).range().end();
    String changed = Edit.apply(text, edits);
    return new Edit(
        new SourceRange(from, to - from),
        changed.substring(from, changed.length() - (text.length() - to)));
  }
}
