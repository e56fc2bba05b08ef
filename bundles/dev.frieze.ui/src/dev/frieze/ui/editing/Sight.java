package dev.frieze.ui.editing;

import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.custom.StyledText;

/**
 * The lines in and near a viewer's window. What the widget does on the UI thread grows with the
 * styles and annotations that it holds, so a long text has them only there.
 */
public final class Sight {
  private static final int MARGIN_LINES = 100;

  /** Up to so many marks cost little, and the overview ruler shows them all. */
  private static final int FEW = 300;

  private Sight() {}

  public static SourceRange of(ITextViewer viewer) {
    int from = start(viewer.getDocument(), Math.max(0, viewer.getTopIndex() - MARGIN_LINES));
    int to = start(viewer.getDocument(), viewer.getBottomIndex() + MARGIN_LINES);
    return new SourceRange(from, Math.max(0, to - from));
  }

  /** All of a few marks, and of many those that are in sight. */
  public static <T> List<T> thinned(
      ITextViewer viewer, List<T> marks, Function<T, SourceRange> range) {
    if (marks.size() <= FEW) {
      return marks;
    }
    SourceRange sight = of(viewer);
    return marks.stream()
        .filter(
            it ->
                sight.offset() <= range.apply(it).end() && range.apply(it).offset() <= sight.end())
        .toList();
  }

  /**
   * Calls back before the window has left the margin. Scrolling, folding and resizing all paint.
   */
  public static void onMove(ITextViewer viewer, Runnable moved) {
    StyledText widget = viewer.getTextWidget();
    int[] last = {0, 0};
    widget.addPaintListener(
        event -> {
          int top = viewer.getTopIndex();
          int bottom = viewer.getBottomIndex();
          if (Math.max(Math.abs(top - last[0]), Math.abs(bottom - last[1])) > MARGIN_LINES / 2) {
            last[0] = top;
            last[1] = bottom;
            event.display.asyncExec(
                () -> {
                  if (!widget.isDisposed() && viewer.getDocument() != null) {
                    moved.run();
                  }
                });
          }
        });
  }

  private static int start(IDocument document, int line) {
    try {
      return document.getLineOffset(line);
    } catch (BadLocationException pastTheEnd) {
      return document.getLength();
    }
  }
}
