package dev.frieze.ui.colouring;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Lexeme;
import dev.frieze.ide.draft.Role;
import dev.frieze.model.SourceRange;
import dev.frieze.ui.editing.Drafts;
import dev.frieze.ui.editing.Palette;
import dev.frieze.ui.editing.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.jspecify.annotations.Nullable;

/**
 * Paints what is in {@link Sight} of the last parse. Its spans move with the text until the next.
 */
final class Colours implements IPresentationRepairer, IDocumentListener {
  private final ITextViewer viewer;
  private @Nullable IDocument document;
  private List<Span> spans = List.of();

  private record Span(int from, int to, Role role) {}

  Colours(ITextViewer viewer) {
    this.viewer = viewer;
    Drafts.follow(viewer, Colours::spans, this::show);
    Sight.onMove(viewer, this::repaint);
    viewer.getTextWidget().addDisposeListener(event -> detach());
    Palette.onChange(viewer.getTextWidget(), this::repaint);
  }

  @Override
  public void setDocument(IDocument next) {
    if (!next.equals(document)) {
      detach();
      document = next;
      next.addDocumentListener(this);
      spans = List.of();
    }
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent edit) {
    int inserted = edit.getText() == null ? 0 : edit.getText().length();
    SourceRange removed = new SourceRange(edit.getOffset(), edit.getLength());
    List<Span> kept = new ArrayList<>(spans.size());
    spans.forEach(span -> moved(span, removed, inserted).ifPresent(kept::add));
    spans = kept;
  }

  @Override
  public void documentChanged(DocumentEvent edit) {}

  @Override
  public void createPresentation(TextPresentation presentation, ITypedRegion damage) {
    SourceRange sight = Sight.of(viewer);
    int start = Math.max(sight.offset(), damage.getOffset());
    int end = Math.min(sight.end(), damage.getOffset() + damage.getLength());
    presentation.setDefaultStyleRange(
        new StyleRange(damage.getOffset(), damage.getLength(), null, null));
    for (Span span : spans) {
      int from = Math.max(span.from(), start);
      int to = Math.min(span.to(), end);
      if (from < to) {
        int weight = span.role() == Role.KEYWORD ? SWT.BOLD : SWT.NORMAL;
        presentation.addStyleRange(
            new StyleRange(from, to - from, Palette.colour(span.role()), null, weight));
      }
    }
  }

  private static List<Span> spans(Draft draft) {
    List<Span> spans = new ArrayList<>();
    for (Lexeme lexeme : draft.lexemes()) {
      SourceRange range = lexeme.range();
      lexeme.role().ifPresent(role -> spans.add(new Span(range.offset(), range.end(), role)));
    }
    return spans;
  }

  private void detach() {
    if (document != null) {
      document.removeDocumentListener(this);
    }
  }

  private void show(List<Span> parsed) {
    spans = parsed;
    repaint();
  }

  /** This also clears what has gone out of sight. */
  private void repaint() {
    viewer.invalidateTextPresentation();
  }

  /** A span takes in an edit within it or at its end, and keeps what an edit across it leaves. */
  private static Optional<Span> moved(Span span, SourceRange removed, int inserted) {
    int growth = inserted - removed.length();
    int start = span.from();
    int end = span.to();
    int from = start < removed.offset() ? start : Math.max(start, removed.end()) + growth;
    int to = end < removed.end() ? Math.min(end, removed.offset()) : end + growth;
    return from < to ? Optional.of(new Span(from, to, span.role())) : Optional.empty();
  }
}
