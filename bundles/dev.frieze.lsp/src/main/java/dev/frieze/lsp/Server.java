package dev.frieze.lsp;

import com.google.common.base.Throwables;
import dev.frieze.language.Models;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** One session with a client. */
public final class Server implements LanguageServer {
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private final Documents documents;
  private final Requests requests;
  private volatile boolean shutDown;

  private Server(Executor workers) {
    documents = new Documents(workers);
    requests = new Requests(documents, workers);
  }

  /** Serves until the client exits or goes away. True if it asked for a shutdown first. */
  public static boolean serve(InputStream in, OutputStream out) {
    ExecutorService workers = Executors.newCachedThreadPool();
    workers.execute(Models::prepare);
    Server server = new Server(workers);
    Launcher<LanguageClient> launcher =
        new LSPLauncher.Builder<LanguageClient>()
            .setLocalService(server)
            .setRemoteInterface(LanguageClient.class)
            .setInput(in)
            .setOutput(out)
            .setExecutorService(workers)
            .setExceptionHandler(Server::error)
            .create();
    server.documents.connect(launcher.getRemoteProxy());
    Future<Void> listening = launcher.startListening();
    workers.execute(() -> server.awaitEnd(listening));
    boolean orderly = server.ended.join();
    server.documents.closeAll();
    workers.shutdown();
    return orderly;
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    documents.adopt(Abilities.of(params.getCapabilities()));
    ServerCapabilities offered = new ServerCapabilities();
    offered.setTextDocumentSync(TextDocumentSyncKind.Full);
    offered.setCompletionProvider(new CompletionOptions(false, List.of(".")));
    offered.setHoverProvider(true);
    offered.setDefinitionProvider(true);
    offered.setReferencesProvider(true);
    offered.setDocumentHighlightProvider(true);
    offered.setDocumentSymbolProvider(true);
    offered.setFoldingRangeProvider(true);
    offered.setRenameProvider(new RenameOptions(true));
    offered.setDocumentFormattingProvider(true);
    offered.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
    offered.setCodeLensProvider(new CodeLensOptions(false));
    offered.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(Lenses.APPLY)));
    offered.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(Colours.LEGEND, true));
    return CompletableFuture.completedFuture(
        new InitializeResult(offered, new ServerInfo("frieze")));
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    documents.closeAll();
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    ended.complete(shutDown);
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public void cancelProgress(WorkDoneProgressCancelParams params) {}

  @Override
  public TextDocumentService getTextDocumentService() {
    return requests;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new Lenses(documents);
  }

  /** LSP4J takes a request that is not served for a fault, and would log its stack. */
  private static ResponseError error(Throwable thrown) {
    return Throwables.getRootCause(thrown) instanceof UnsupportedOperationException
        ? new ResponseError(
            ResponseErrorCode.MethodNotFound, "frieze does not serve this request", null)
        : RemoteEndpoint.DEFAULT_EXCEPTION_HANDLER.apply(thrown);
  }

  private void awaitEnd(Future<Void> listening) {
    try {
      listening.get();
      exit();
    } catch (InterruptedException | ExecutionException broken) {
      ended.completeExceptionally(broken);
    }
  }
}
