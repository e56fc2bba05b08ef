package dev.frieze.lsp.client;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** One session with a server, and what the server has sent unasked. */
public final class Client implements LanguageClient, AutoCloseable {
  private static final long PATIENCE_SECONDS = 60;

  private final ExecutorService reader = Executors.newSingleThreadExecutor();
  private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
  private final BlockingQueue<WorkspaceEdit> applied = new LinkedBlockingQueue<>();
  private final BlockingQueue<Boolean> refreshes = new LinkedBlockingQueue<>();
  private final LanguageServer server;
  private final Future<Void> listening;

  /** Returns once the server is initialised. */
  public Client(InputStream in, OutputStream out, ClientCapabilities capabilities) {
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(this, in, out, reader, Function.identity());
    server = launcher.getRemoteProxy();
    listening = launcher.startListening();
    InitializeParams greeting = new InitializeParams();
    greeting.setCapabilities(capabilities);
    await(server.initialize(greeting));
    server.initialized(new InitializedParams());
  }

  /** The answer to a request. An error of the server's is the cause of what this throws. */
  public static <T> T await(CompletableFuture<T> answer) {
    return answer.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  public LanguageServer server() {
    return server;
  }

  public Buffer open(String uri, String text) {
    return new Buffer(this, uri, text);
  }

  /** The next diagnostics that meet a condition. Those before them are dropped. */
  public PublishDiagnosticsParams diagnostics(Predicate<PublishDiagnosticsParams> wanted) {
    return Stream.generate(() -> next(published)).filter(wanted).findFirst().orElseThrow();
  }

  /** The next change that the server asks for. */
  public WorkspaceEdit applied() {
    return next(applied);
  }

  /** Waits until the server says that the lenses have changed. */
  public void awaitRefresh() {
    next(refreshes);
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
    published.add(diagnostics);
  }

  @Override
  public CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams change) {
    applied.add(change.getEdit());
    return CompletableFuture.completedFuture(new ApplyWorkspaceEditResponse(true));
  }

  @Override
  public CompletableFuture<Void> refreshCodeLenses() {
    refreshes.add(true);
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public void showMessage(MessageParams message) {}

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void logMessage(MessageParams message) {}

  @Override
  public void close() {
    await(server.shutdown());
    server.exit();
    listening.cancel(false);
    reader.shutdown();
  }

  private static <T> T next(BlockingQueue<T> queue) {
    try {
      return requireNonNull(queue.poll(PATIENCE_SECONDS, TimeUnit.SECONDS), "the server is silent");
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
  }
}
