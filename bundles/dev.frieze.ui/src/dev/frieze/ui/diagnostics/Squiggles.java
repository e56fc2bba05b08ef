package dev.frieze.ui.diagnostics;

import dev.frieze.ide.review.Remark;
import dev.frieze.ide.review.Review;
import dev.frieze.ide.review.Reviewers;
import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;
import dev.frieze.ui.editing.Follower;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.jspecify.annotations.Nullable;

/**
 * The remarks on one open file, which every edit withdraws at once. As a part of the file buffer's
 * annotation model it serves all editors of the file, and ends when the last one closes.
 */
final class Squiggles extends AnnotationModel implements IDocumentListener {
  private static final Duration PAUSE = Duration.ofMillis(100);

  private final IDocument document;

  private final Optional<Problems> problems;
  private final Follower<List<Remark>> checker;
  private final List<Runnable> miners = new CopyOnWriteArrayList<>();
  private volatile List<Remark> remarks = List.of();
  private boolean listed;
  private Annotation[] shown = {};

  Squiggles(ITextFileBuffer buffer) {
    document = buffer.getDocument();
    String name = buffer.getFileStore().getName();
    problems =
        Optional.ofNullable(buffer.getLocation())
            .map(FileBuffers::getWorkspaceFileAtLocation)
            .map(Problems::new);
    checker =
        new Follower<>(
            "Checking " + name,
            PAUSE,
            (text, budget, publisher) ->
                Review.run(new Source(name, text), Reviewers.ALL, budget, publisher),
            this::show);
  }

  /** The remarks so far on a document as it stands. Any thread may ask. */
  static List<Remark> on(@Nullable IDocument document) {
    ITextFileBuffer buffer =
        document == null ? null : ITextFileBufferManager.DEFAULT.getTextFileBuffer(document);
    return buffer != null
            && buffer.getAnnotationModel() instanceof IAnnotationModelExtension annotations
            && annotations.getAnnotationModel(Squiggles.class) instanceof Squiggles squiggles
        ? squiggles.remarks
        : List.of();
  }

  /** Calls back whenever the minings change, until the result is run. */
  Runnable onMinings(Runnable miner) {
    miners.add(miner);
    return () -> miners.remove(miner);
  }

  @Override
  protected void connected() {
    document.addDocumentListener(this);
    checker.followAfterThisEvent(document.get());
  }

  @Override
  protected void disconnected() {
    document.removeDocumentListener(this);
    miners.clear();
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
    if (!remarks.isEmpty()) {
      show(List.of());
    }
  }

  private void show(List<Remark> next) {
    List<Remark> before = remarks;
    remarks = next;
    if (!listed || differ(before, next, Remark::isMark)) {
      listed = true;
      Map<Annotation, Position> squiggles = new HashMap<>();
      // Their text is empty, or the editor's own hover would repeat it in a proportional font.
      next.stream()
          .filter(Remark::isMark)
          .forEach(mark -> squiggles.put(new Annotation(type(mark), false, ""), position(mark)));
      replaceAnnotations(shown, squiggles);
      shown = squiggles.keySet().toArray(Annotation[]::new);
      problems.ifPresent(entries -> entries.replace(document.get(), Remark.diagnostics(next)));
    }
    if (differ(before, next, remark -> remark.kind() == Remark.Kind.MINING)) {
      miners.forEach(Runnable::run);
    }
  }

  private static boolean differ(List<Remark> one, List<Remark> other, Predicate<Remark> wanted) {
    return !one.stream().filter(wanted).toList().equals(other.stream().filter(wanted).toList());
  }

  private static String type(Remark mark) {
    return switch (mark.kind()) {
      case ERROR -> "org.eclipse.ui.workbench.texteditor.error";
      case WARNING -> "org.eclipse.ui.workbench.texteditor.warning";
      default -> "dev.frieze.ui.culprit";
    };
  }

  /** An empty range takes in a character, so that there is something to see and to point at. */
  private Position position(Remark mark) {
    SourceRange range = mark.range();
    int end = Math.min(Math.max(range.end(), range.offset() + 1), document.getLength());
    int start = Math.max(0, Math.min(range.offset(), end - 1));
    return new Position(start, end - start);
  }
}
