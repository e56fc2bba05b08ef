package dev.frieze.ui.colouring;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Lexeme;
import dev.frieze.ide.draft.Role;
import dev.frieze.model.SourceRange;
import dev.frieze.ui.editing.Drafts;
import dev.frieze.ui.editing.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension2;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.jspecify.annotations.Nullable;

/** Paints the spans of the last parse, which move with the text until the next parse arrives. */
final class Colours implements IPresentationRepairer, IDocumentListener {
  private final ITextViewer viewer;
  private @Nullable IDocument document;
  private List<Span> spans = List.of();

  private record Span(SourceRange range, Role role) {}

  Colours(ITextViewer viewer) {
    this.viewer = viewer;
    Drafts.follow(viewer, draft -> show(spans(draft)));
    viewer.getTextWidget().addDisposeListener(event -> detach());
    Palette.onChange(viewer.getTextWidget(), viewer::invalidateTextPresentation);
  }

  @Override
  public void setDocument(IDocument next) {
    detach();
    document = next;
    next.addDocumentListener(this);
    spans = Drafts.current(next).map(Colours::spans).orElse(List.of());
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
    int end = damage.getOffset() + damage.getLength();
    presentation.setDefaultStyleRange(
        new StyleRange(damage.getOffset(), damage.getLength(), null, null));
    for (Span span : spans) {
      int from = Math.max(span.range().offset(), damage.getOffset());
      int to = Math.min(span.range().end(), end);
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
      lexeme.role().ifPresent(role -> spans.add(new Span(lexeme.range(), role)));
    }
    return spans;
  }

  private void detach() {
    if (document != null) {
      document.removeDocumentListener(this);
    }
  }

  /** Repaints only the stretch in which the spans differ, since a file may have very many. */
  private void show(List<Span> parsed) {
    int shared = Math.min(spans.size(), parsed.size());
    int head = 0;
    while (head < shared && spans.get(head).equals(parsed.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shared && fromEnd(spans, tail).equals(fromEnd(parsed, tail))) {
      tail++;
    }
    spans = parsed;
    int from = head == 0 ? 0 : parsed.get(head - 1).range().end();
    int to =
        tail == 0 ? viewer.getDocument().getLength() : fromEnd(parsed, tail - 1).range().offset();
    ((ITextViewerExtension2) viewer).invalidateTextPresentation(from, to - from);
  }

  private static Span fromEnd(List<Span> list, int index) {
    return list.get(list.size() - 1 - index);
  }

  /** A span takes in an edit within it or at its end, and keeps what an edit across it leaves. */
  private static Optional<Span> moved(Span span, SourceRange removed, int inserted) {
    int growth = inserted - removed.length();
    int start = span.range().offset();
    int end = span.range().end();
    int from = start < removed.offset() ? start : Math.max(start, removed.end()) + growth;
    int to = end < removed.end() ? Math.min(end, removed.offset()) : end + growth;
    return from < to
        ? Optional.of(new Span(new SourceRange(from, to - from), span.role()))
        : Optional.empty();
  }
}
