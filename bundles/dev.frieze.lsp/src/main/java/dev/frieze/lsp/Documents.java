package dev.frieze.lsp;

import static java.util.Objects.requireNonNull;

import dev.frieze.ide.review.Remark;
import dev.frieze.ide.review.Review;
import dev.frieze.ide.review.Reviewers;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * The open texts. Each change withdraws the diagnostics, cancels the review, and starts another.
 */
final class Documents {
  private static final long PAUSE_MILLISECONDS = 100;

  private final Map<String, Document> open = new ConcurrentHashMap<>();
  private final Executor afterPause;
  private volatile @Nullable LanguageClient client;
  private volatile Abilities abilities = Abilities.NONE;

  Documents(Executor workers) {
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

  Optional<Document> get(String uri) {
    return Optional.ofNullable(open.get(uri));
  }

  synchronized void put(Document document) {
    close(document.uri());
    open.put(document.uri(), document);
    afterPause.execute(() -> review(document));
  }

  synchronized void close(String uri) {
    Document closed = open.remove(uri);
    if (closed != null && closed.remarks().stream().anyMatch(Remark::isMark)) {
      client().publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
    }
  }

  void closeAll() {
    open.clear();
  }

  private boolean isCurrent(Document document) {
    return document.equals(open.get(document.uri()));
  }

  private void review(Document document) {
    Budget budget = Budget.ofMachine().cancelledWhen(() -> !isCurrent(document));
    int[] marks = {-1};
    try {
      budget.check();
      Review.run(
          new Source(document.uri(), document.text()),
          Reviewers.ALL,
          budget,
          remarks -> marks[0] = publish(document, remarks, marks[0]));
    } catch (Exhausted superseded) {
      return;
    } finally {
      document.reviewed().complete(null);
    }
  }

  /** Sends the marks if there are more than were sent, and returns how many there are. */
  private synchronized int publish(Document document, List<Remark> remarks, int sent) {
    document.remark(remarks);
    List<Remark> marks = remarks.stream().filter(Remark::isMark).toList();
    if (marks.size() > sent && isCurrent(document)) {
      List<Diagnostic> diagnostics =
          marks.stream()
              .map(
                  mark ->
                      new Diagnostic(
                          document.range(mark.range()), mark.text(), severity(mark), "frieze"))
              .toList();
      client()
          .publishDiagnostics(
              new PublishDiagnosticsParams(document.uri(), diagnostics, document.version()));
    }
    return marks.size();
  }

  private static DiagnosticSeverity severity(Remark mark) {
    return switch (mark.kind()) {
      case ERROR -> DiagnosticSeverity.Error;
      case WARNING -> DiagnosticSeverity.Warning;
      default -> DiagnosticSeverity.Information;
    };
  }
}
