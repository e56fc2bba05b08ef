package dev.frieze.lsp;

import com.google.gson.JsonPrimitive;
import dev.frieze.ide.review.Fix;
import dev.frieze.ide.review.Remark;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Makes the fix of a code lens. Nothing else in the workspace matters: a model is one file. */
final class Workspace implements WorkspaceService {
  static final String APPLY = "frieze.apply";

  private final Documents documents;

  Workspace(Documents documents) {
    this.documents = documents;
  }

  /** A click finds the fix by its version and title, so a stale lens does nothing. */
  static Command command(Remark mining, Document document) {
    String title = mining.fixes().stream().findFirst().map(Fix::title).orElse("");
    return new Command(mining.text(), APPLY, List.of(document.uri(), document.version(), title));
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    if (params.getCommand().equals(APPLY)
        && params.getArguments() != null
        && params.getArguments().size() == 3
        && params.getArguments().get(0) instanceof JsonPrimitive uri
        && params.getArguments().get(1) instanceof JsonPrimitive version
        && params.getArguments().get(2) instanceof JsonPrimitive title) {
      return documents
          .get(uri.getAsString())
          .filter(document -> document.version() == version.getAsInt())
          .flatMap(document -> apply(document, title.getAsString()))
          .orElse(CompletableFuture.completedFuture(false));
    }
    throw Requests.error(ResponseErrorCode.InvalidParams, "unknown command or arguments");
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {}

  private Optional<CompletableFuture<Object>> apply(Document document, String title) {
    return document.remarks().stream()
        .flatMap(remark -> remark.fixes().stream())
        .filter(fix -> fix.title().equals(title))
        .findFirst()
        .map(fix -> document.change(fix.edits(), documents.abilities()))
        .map(change -> documents.client().applyEdit(new ApplyWorkspaceEditParams(change, title)))
        .map(answer -> answer.thenApply(ApplyWorkspaceEditResponse::isApplied));
  }
}
