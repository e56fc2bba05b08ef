package dev.frieze.lsp;

import static java.util.Objects.requireNonNull;

import dev.frieze.ide.review.Remark;
import dev.frieze.ide.review.Review;
import dev.frieze.ide.review.Reviewers;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * The open texts. Each change withdraws the diagnostics, cancels the review, and starts another.
 */
final class Documents {
  /** How long lenses wait for the review, where the client can be told of later ones. */
  private static final Duration FIRST_LENSES = Duration.ofSeconds(1);

  private static final Duration ALL_LENSES = Duration.ofSeconds(10);
  private static final long PAUSE_MILLISECONDS = 100;

  private final Map<String, Document> open = new ConcurrentHashMap<>();
  private final Executor workers;
  private final Executor afterPause;
  private volatile @Nullable LanguageClient client;
  private volatile Abilities abilities = Abilities.NONE;

  Documents(Executor workers) {
    this.workers = workers;
    afterPause =
        CompletableFuture.delayedExecutor(PAUSE_MILLISECONDS, TimeUnit.MILLISECONDS, workers);
  }

  void connect(LanguageClient remote) {
    client = remote;
  }

  LanguageClient client() {
    return requireNonNull(client);
  }

  void adopt(Abilities declared) {
    abilities = declared;
  }

  Abilities abilities() {
    return abilities;
  }

  Duration patienceOfLenses() {
    return abilities.lensRefresh() ? FIRST_LENSES : ALL_LENSES;
  }

  Optional<Document> get(String uri) {
    return Optional.ofNullable(open.get(uri));
  }

  /** A change is reviewed after a pause, as another often follows. */
  synchronized void put(Document document) {
    Executor reviewer = open.containsKey(document.uri()) ? afterPause : workers;
    close(document.uri());
    open.put(document.uri(), document);
    reviewer.execute(() -> review(document));
  }

  synchronized void close(String uri) {
    Document closed = open.remove(uri);
    if (closed != null) {
      closed.expire();
      if (!marks(closed.remarks().soFar()).isEmpty()) {
        client().publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
      }
    }
  }

  synchronized void closeAll() {
    open.values().forEach(Document::expire);
    open.clear();
  }

  private void review(Document document) {
    Budget budget = Budget.ofMachine().cancelledWhen(document::isStale);
    AtomicBoolean first = new AtomicBoolean(true);
    try {
      budget.check();
      Review.run(
          new Source(document.uri(), document.text()),
          Reviewers.ALL,
          budget,
          remarks -> publish(document, remarks, first.getAndSet(false)));
    } catch (Exhausted superseded) {
      return;
    } finally {
      document.remarks().end();
    }
  }

  /** The first diagnostics go out even if there are none, which tells that the text was read. */
  private synchronized void publish(Document document, List<Remark> remarks, boolean first) {
    if (document.isStale()) {
      return;
    }
    List<Remark> added = remarks.subList(document.remarks().soFar().size(), remarks.size());
    document.remarks().set(remarks);
    if (first || !marks(added).isEmpty()) {
      List<Diagnostic> diagnostics =
          marks(remarks).stream().map(mark -> Answers.diagnostic(mark, document)).toList();
      client()
          .publishDiagnostics(
              new PublishDiagnosticsParams(document.uri(), diagnostics, document.version()));
    }
    if (abilities.lensRefresh()
        && document.remarks().isOlderThan(FIRST_LENSES)
        && added.stream().anyMatch(remark -> remark.kind() == Remark.Kind.MINING)) {
      client().refreshCodeLenses().exceptionally(declined -> null);
    }
  }

  private static List<Remark> marks(List<Remark> remarks) {
    return remarks.stream().filter(Remark::isMark).toList();
  }
}
