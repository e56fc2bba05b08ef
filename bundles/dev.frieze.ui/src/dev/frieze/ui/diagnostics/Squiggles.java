package dev.frieze.ui.diagnostics;

import dev.frieze.ide.diagnostics.LiveDiagnostics;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;
import dev.frieze.ui.editing.Follower;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.AnnotationModel;

/**
 * The diagnostics of one open file, which every edit withdraws at once. As a part of the file
 * buffer's annotation model it serves all editors of the file, and ends when the last one closes.
 */
final class Squiggles extends AnnotationModel implements IDocumentListener {
  private static final Duration PAUSE = Duration.ofMillis(120);

  private final IDocument document;
  private final String name;
  private final Optional<Problems> problems;
  private final Follower<List<Diagnostic>> checker;
  private Annotation[] shown = {};

  Squiggles(ITextFileBuffer buffer) {
    document = buffer.getDocument();
    name = buffer.getFileStore().getName();
    problems =
        Optional.ofNullable(buffer.getLocation())
            .map(FileBuffers::getWorkspaceFileAtLocation)
            .map(Problems::new);
    checker =
        new Follower<>(
            "Checking " + name,
            PAUSE,
            (text, budget, publisher) ->
                LiveDiagnostics.check(new Source(name, text), budget, publisher),
            this::show);
  }

  @Override
  protected void connected() {
    document.addDocumentListener(this);
    checker.follow(document.get());
  }

  @Override
  protected void disconnected() {
    document.removeDocumentListener(this);
    withdraw();
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {
    withdraw();
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    checker.follow(document.get());
  }

  private void withdraw() {
    checker.stop();
    if (shown.length > 0) {
      show(List.of());
    }
  }

  private void show(List<Diagnostic> diagnostics) {
    Map<Annotation, Position> squiggles = new HashMap<>();
    diagnostics.forEach(
        diagnostic -> squiggles.put(new Squiggle(diagnostic), position(diagnostic.range())));
    replaceAnnotations(shown, squiggles);
    shown = squiggles.keySet().toArray(Annotation[]::new);
    problems.ifPresent(entries -> entries.replace(new Source(name, document.get()), diagnostics));
  }

  /** An empty range takes in a character, so that there is something to see and to point at. */
  private Position position(SourceRange range) {
    int end = Math.min(Math.max(range.end(), range.offset() + 1), document.getLength());
    int start = Math.max(0, Math.min(range.offset(), end - 1));
    return new Position(start, end - start);
  }
}
