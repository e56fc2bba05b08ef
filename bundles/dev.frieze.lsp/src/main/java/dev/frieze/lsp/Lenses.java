package dev.frieze.lsp;

import com.google.gson.JsonPrimitive;
import dev.frieze.ide.review.Remark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.WorkspaceService;

/**
 * Minings as code lenses, and the click on one. That is all of a workspace: a model is one file.
 */
final class Lenses implements WorkspaceService {
  static final String APPLY = "frieze.apply";

  private final Documents documents;

  Lenses(Documents documents) {
    this.documents = documents;
  }

  /** A click finds its remark by version and number, so a stale lens does nothing. */
  static List<CodeLens> of(Document document, List<Remark> remarks) {
    List<CodeLens> lenses = new ArrayList<>();
    for (int number = 0; number < remarks.size(); number++) {
      Remark remark = remarks.get(number);
      if (remark.kind() == Remark.Kind.MINING) {
        List<Object> arguments = List.of(document.uri(), document.version(), number);
        Command click = new Command(remark.text(), APPLY, arguments);
        lenses.add(new CodeLens(document.range(remark.range()), click, null));
      }
    }
    return lenses;
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    List<Object> arguments = params.getArguments();
    if (params.getCommand().equals(APPLY)
        && arguments != null
        && arguments.size() == 3
        && arguments.get(0) instanceof JsonPrimitive uri
        && arguments.get(1) instanceof JsonPrimitive version
        && arguments.get(2) instanceof JsonPrimitive number
        && version.isNumber()
        && number.isNumber()
        && number.getAsInt() >= 0) {
      return documents
          .get(uri.getAsString())
          .filter(document -> document.version() == version.getAsInt())
          .flatMap(document -> apply(document, number.getAsInt()))
          .orElse(CompletableFuture.completedFuture(false));
    }
    throw Requests.error(ResponseErrorCode.InvalidParams, "unknown command or arguments");
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {}

  private Optional<CompletableFuture<Object>> apply(Document document, int number) {
    return document.remarks().soFar().stream()
        .skip(number)
        .findFirst()
        .flatMap(remark -> remark.fixes().stream().findFirst())
        .map(
            fix ->
                new ApplyWorkspaceEditParams(
                    document.change(fix.edits(), documents.abilities()), fix.title()))
        .map(documents.client()::applyEdit)
        .map(answer -> answer.thenApply(ApplyWorkspaceEditResponse::isApplied));
  }
}
