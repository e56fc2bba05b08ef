package dev.frieze.ui.editing;

import dev.frieze.ide.draft.Draft;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextViewer;

/** Parses an open document after each change, once for all the features that follow it. */
public final class Drafts implements IDocumentListener {
  private static final Duration PAUSE = Duration.ofMillis(20);
  private static final Map<IDocument, Drafts> FOLLOWED = new ConcurrentHashMap<>();

  private final List<Consumer<Draft>> receivers = new CopyOnWriteArrayList<>();
  private final Follower<Draft> parser =
      new Follower<>(
          "Parsing",
          PAUSE,
          (text, budget, publisher) -> publisher.accept(Draft.of(text)),
          this::show);
  private volatile Optional<Draft> current = Optional.empty();

  private Drafts() {}

  /**
   * Calls back on the UI thread with each draft of what a viewer shows, for as long as it lives.
   */
  public static void follow(ITextViewer viewer, Consumer<Draft> receiver) {
    Inputs.follow(viewer, document -> subscribe(document, receiver));
  }

  /** The draft of a document as it stands, if that is ready. */
  public static Optional<Draft> current(IDocument document) {
    return Optional.ofNullable(FOLLOWED.get(document)).flatMap(drafts -> drafts.current);
  }

  /** The same, parsed now if need be, which is not for the UI thread. */
  public static Draft of(IDocument document) {
    return current(document).orElseGet(() -> Draft.of(document.get()));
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

  private static Runnable subscribe(IDocument document, Consumer<Draft> receiver) {
    Drafts drafts = FOLLOWED.computeIfAbsent(document, unused -> new Drafts());
    drafts.receivers.add(receiver);
    document.addDocumentListener(drafts);
    drafts.parser.follow(document.get());
    return () -> {
      drafts.receivers.remove(receiver);
      if (drafts.receivers.isEmpty()) {
        drafts.parser.stop();
        document.removeDocumentListener(drafts);
        FOLLOWED.remove(document);
      }
    };
  }

  private void show(Draft draft) {
    current = Optional.of(draft);
    receivers.forEach(receiver -> receiver.accept(draft));
  }
}
