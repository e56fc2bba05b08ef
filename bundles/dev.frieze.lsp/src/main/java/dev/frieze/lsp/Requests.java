package dev.frieze.lsp;

import dev.frieze.ide.assist.Completion;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.ide.format.Formatter;
import dev.frieze.ide.navigation.Fold;
import dev.frieze.ide.navigation.Renaming;
import dev.frieze.ide.review.Remark;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.SourceRange;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.CompletableFutures;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/**
 * Answers each request on a thread of its own, about the version of the text that was current when
 * it came. A change of the text cancels all but completion, which clients filter as typing goes on.
 */
final class Requests implements TextDocumentService {
  private static final Duration HOVER = Duration.ofMillis(500);
  private static final Duration FIXES = Duration.ofSeconds(5);

  private final Documents documents;
  private final Executor workers;

  Requests(Documents documents, Executor workers) {
    this.documents = documents;
    this.workers = workers;
  }

  static ResponseErrorException error(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    documents.put(new Document(item.getUri(), item.getVersion(), item.getText()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    VersionedTextDocumentIdentifier id = params.getTextDocument();
    for (TextDocumentContentChangeEvent whole : params.getContentChanges()) {
      documents.put(new Document(id.getUri(), id.getVersion(), whole.getText()));
    }
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    documents.close(params.getTextDocument().getUri());
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {}

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return answer(
        params.getTextDocument(),
        (document, budget) -> {
          Completion completion =
              Completion.at(document.draft(budget), document.offset(params.getPosition()), budget);
          return Either.forLeft(
              Proposals.of(completion, document, documents.abilities().snippets()));
        });
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return at(
        params,
        caret ->
            dev.frieze.ide.assist.Hover.at(
                    caret.draft(), caret.document().remarks().within(HOVER), caret.offset())
                .map(
                    hover ->
                        Answers.hover(hover, caret.document(), documents.abilities().markdown()))
                .orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return at(
        params,
        caret -> Either.forLeft(caret.symbol().map(Symbol::range).map(caret::location).toList()));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    return at(
        params, caret -> caret.occurrences(params.getContext().isIncludeDeclaration()).toList());
  }

  @Override
  public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(
      DocumentHighlightParams params) {
    return at(
        params,
        caret ->
            caret.occurrences(true).map(place -> new DocumentHighlight(place.getRange())).toList());
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return at(
        params,
        caret -> {
          Symbol symbol = Renaming.target(caret.draft(), caret.offset());
          SourceRange word = caret.draft().wordAt(caret.offset()).orElseThrow().range();
          return Either3.forSecond(
              new PrepareRenameResult(caret.document().range(word), symbol.name()));
        });
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return at(
        params,
        caret ->
            caret
                .document()
                .change(
                    Renaming.edits(
                        caret.draft(), caret.offset(), params.getNewName(), caret.budget()),
                    documents.abilities()));
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    return on(
        params.getTextDocument(),
        (document, budget) -> {
          try {
            return document.edits(Formatter.edits(document.text(), budget));
          } catch (Refusal refusal) {
            int line = document.lines().of(refusal.errors().get(0).range().offset()) + 1;
            throw error(
                ResponseErrorCode.RequestFailed,
                "cannot format; line " + line + ": " + refusal.errors().get(0).message());
          }
        });
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return on(
        params.getTextDocument(),
        (document, budget) ->
            document.draft(budget).outline().stream()
                .map(system -> Answers.symbol(system, document))
                .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                .toList());
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    return on(
        params.getTextDocument(),
        (document, budget) -> Fold.of(document.draft(budget)).stream().map(Answers::fold).toList());
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return on(params.getTextDocument(), (document, budget) -> Colours.of(document.draft(budget)));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return on(
        params.getTextDocument(),
        (document, budget) -> {
          SourceRange lines =
              document
                  .lines()
                  .around(
                      document.offset(params.getRange().getStart()),
                      document.offset(params.getRange().getEnd()));
          List<Remark> remarks =
              document.remarks().within(FIXES, soFar -> !Remark.fixes(soFar, lines).isEmpty());
          return Remark.fixes(remarks, lines).stream()
              .map(fix -> Answers.action(fix, document, documents.abilities()))
              .map(Either::<Command, CodeAction>forRight)
              .toList();
        });
  }

  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    return on(
        params.getTextDocument(),
        (document, budget) ->
            Lenses.of(document, document.remarks().within(documents.patienceOfLenses())));
  }

  private <T> CompletableFuture<T> at(
      TextDocumentPositionParams params, Function<Caret, @Nullable T> service) {
    return on(
        params.getTextDocument(),
        (document, budget) ->
            service.apply(new Caret(document, document.offset(params.getPosition()), budget)));
  }

  /** An answer about a text that has moved on is withheld: its edits would land in wrong places. */
  private <T> CompletableFuture<T> on(
      TextDocumentIdentifier id, BiFunction<Document, Budget, @Nullable T> service) {
    return answer(
        id,
        (document, budget) -> {
          Budget current = budget.cancelledWhen(document::isStale);
          T value = service.apply(document, current);
          current.check();
          return value;
        });
  }

  private <T> CompletableFuture<T> answer(
      TextDocumentIdentifier id, BiFunction<Document, Budget, @Nullable T> service) {
    Document document =
        documents
            .get(id.getUri())
            .orElseThrow(
                () -> error(ResponseErrorCode.InvalidParams, id.getUri() + " is not open"));
    return CompletableFutures.computeAsync(
        workers,
        request -> {
          try {
            return service.apply(document, Budget.ofMachine().cancelledWhen(request::isCanceled));
          } catch (Refusal refusal) {
            throw error(ResponseErrorCode.RequestFailed, refusal.errors().get(0).message());
          } catch (Exhausted cancelled) {
            throw error(ResponseErrorCode.ContentModified, "the text has changed");
          } catch (OutOfMemoryError full) {
            throw error(
                ResponseErrorCode.RequestFailed,
                "the heap is too small for this text; raise -Xmx in FRIEZE_JAVA_OPTIONS");
          }
        });
  }
}
