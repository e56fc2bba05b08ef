package dev.frieze.ui.editing;

import dev.frieze.ide.draft.Draft;
import dev.frieze.model.Budget;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextViewer;

/** Parses an open document after each change, once for all the features that follow it. */
public final class Drafts implements IDocumentListener {
  private static final Duration PAUSE = Duration.ofMillis(20);
  private static final Map<IDocument, Drafts> FOLLOWED = new ConcurrentHashMap<>();

  private record Reader<T>(Function<Draft, T> digest, Consumer<T> receiver) {}

  private final List<Reader<?>> readers = new CopyOnWriteArrayList<>();
  private final Follower<Runnable> parser =
      new Follower<>(
          "Parsing",
          PAUSE,
          (text, budget, publisher) -> publisher.accept(read(Draft.of(text, budget))),
          Runnable::run);
  private volatile Optional<Draft> current = Optional.empty();

  private Drafts() {}

  /**
   * Follows what a viewer shows, for as long as it lives.
   *
   * @param digest called off the UI thread with each draft
   * @param receiver called on the UI thread, unless the text has changed again
   */
  public static <T> void follow(
      ITextViewer viewer, Function<Draft, T> digest, Consumer<T> receiver) {
    Inputs.follow(viewer, document -> subscribe(document, new Reader<>(digest, receiver)));
  }

  /** The draft of a document as it stands, if that is ready. */
  public static Optional<Draft> current(IDocument document) {
    return Optional.ofNullable(FOLLOWED.get(document)).flatMap(drafts -> drafts.current);
  }

  /** The same, parsed now if need be, which is not for the UI thread. */
  public static Draft of(IDocument document, Budget budget) {
    return current(document).orElseGet(() -> Draft.of(document.get(), budget));
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {
    current = Optional.empty();
    parser.stop();
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    parser.follow(event.getDocument().get());
  }

  private static Runnable subscribe(IDocument document, Reader<?> reader) {
    Drafts drafts = FOLLOWED.computeIfAbsent(document, unused -> new Drafts());
    drafts.readers.add(reader);
    document.addDocumentListener(drafts);
    drafts.parser.followAfterThisEvent(document.get());
    return () -> {
      drafts.readers.remove(reader);
      if (drafts.readers.isEmpty()) {
        drafts.parser.stop();
        document.removeDocumentListener(drafts);
        FOLLOWED.remove(document);
      }
    };
  }

  /** Returns what is left for the UI thread to do. */
  private Runnable read(Draft draft) {
    List<Runnable> deliveries = readers.stream().map(reader -> read(draft, reader)).toList();
    return () -> {
      current = Optional.of(draft);
      deliveries.forEach(Runnable::run);
    };
  }

  private <T> Runnable read(Draft draft, Reader<T> reader) {
    T digest = reader.digest().apply(draft);
    return () -> {
      if (readers.contains(reader)) {
        reader.receiver().accept(digest);
      }
    };
  }
}
