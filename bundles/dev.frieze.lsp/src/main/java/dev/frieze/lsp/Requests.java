package dev.frieze.lsp;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.ide.format.Formatter;
import dev.frieze.ide.navigation.Fold;
import dev.frieze.ide.navigation.Renaming;
import dev.frieze.ide.review.Remark;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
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
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** Answers each request about the version of the text that was current when it came. */
final class Requests implements TextDocumentService {
  private static final Duration HOVER = Duration.ofMillis(300);
  private static final Duration FIXES = Duration.ofSeconds(2);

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
    return at(
        params,
        (document, offset) ->
            Either.forLeft(Proposals.at(document, offset, documents.abilities().snippets())));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return at(
        params,
        (document, offset) ->
            dev.frieze.ide.assist.Hover.at(document.draft(), document.remarksWithin(HOVER), offset)
                .map(hover -> Answers.hover(hover, document, documents.abilities().markdown()))
                .orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return at(
        params,
        (document, offset) ->
            Either.forLeft(
                document.draft().symbolAt(offset).stream()
                    .map(symbol -> new Location(document.uri(), document.range(symbol.range())))
                    .toList()));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    return at(
        params,
        (document, offset) ->
            occurrences(document, offset, params.getContext().isIncludeDeclaration())
                .map(range -> new Location(document.uri(), range))
                .toList());
  }

  @Override
  public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(
      DocumentHighlightParams params) {
    return at(
        params,
        (document, offset) ->
            occurrences(document, offset, true).map(DocumentHighlight::new).toList());
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return at(
        params,
        (document, offset) -> {
          Symbol symbol = Renaming.target(document.draft(), offset);
          Range word = document.range(document.draft().wordAt(offset).orElseThrow().range());
          return Either3.forSecond(new PrepareRenameResult(word, symbol.name()));
        });
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return at(
        params,
        (document, offset) ->
            document.change(
                Renaming.edits(document.draft(), offset, params.getNewName(), Budget.ofMachine()),
                documents.abilities()));
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    return on(
        params.getTextDocument(), document -> document.edits(Formatter.edits(document.text())));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return on(
        params.getTextDocument(),
        document ->
            document.draft().outline().stream()
                .map(system -> Answers.symbol(system, document))
                .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                .toList());
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    return on(
        params.getTextDocument(),
        document -> Fold.of(document.draft()).stream().map(Answers::fold).toList());
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return on(params.getTextDocument(), Colours::of);
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return on(
        params.getTextDocument(),
        document -> {
          SourceRange lines =
              document
                  .lines()
                  .around(
                      document.offset(params.getRange().getStart()),
                      document.offset(params.getRange().getEnd()));
          return Remark.fixes(document.remarksWithin(FIXES), lines).stream()
              .map(fix -> Answers.action(fix, document, documents.abilities()))
              .map(Either::<Command, CodeAction>forRight)
              .toList();
        });
  }

  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    return on(
        params.getTextDocument(),
        document -> {
          document.reviewed().join();
          return document.remarks().stream()
              .filter(remark -> remark.kind() == Remark.Kind.MINING)
              .map(mining -> Answers.lens(mining, document))
              .toList();
        });
  }

  private static Stream<Range> occurrences(Document document, int offset, boolean declaration) {
    Draft draft = document.draft();
    return draft.symbolAt(offset).stream()
        .flatMap(
            symbol ->
                draft.occurrences(symbol).stream()
                    .filter(range -> declaration || !range.equals(symbol.range())))
        .map(document::range);
  }

  private <T> CompletableFuture<T> at(
      TextDocumentPositionParams params, BiFunction<Document, Integer, @Nullable T> answer) {
    return on(
        params.getTextDocument(),
        document -> answer.apply(document, document.offset(params.getPosition())));
  }

  private <T> CompletableFuture<T> on(
      TextDocumentIdentifier id, Function<Document, @Nullable T> answer) {
    Optional<Document> document = documents.get(id.getUri());
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return answer.apply(
                document.orElseThrow(
                    () -> error(ResponseErrorCode.InvalidParams, id.getUri() + " is not open")));
          } catch (Refusal refusal) {
            throw error(ResponseErrorCode.RequestFailed, refusal.errors().get(0).message());
          }
        },
        workers);
  }
}
