package dev.frieze.lsp.client;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** An open text, and each request about it. A request takes an offset, and waits for its answer. */
public final class Buffer {
  private final Client client;
  private final TextDocumentService service;
  private final TextDocumentIdentifier id;
  private String text;
  private int version = 1;

  Buffer(Client client, String uri, String text) {
    this.client = client;
    this.text = text;
    service = client.server().getTextDocumentService();
    id = new TextDocumentIdentifier(uri);
    service.didOpen(
        new DidOpenTextDocumentParams(new TextDocumentItem(uri, "frieze", version, text)));
  }

  public TextDocumentIdentifier id() {
    return id;
  }

  public String text() {
    return text;
  }

  public void change(String changed) {
    text = changed;
    service.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(id.getUri(), ++version),
            List.of(new TextDocumentContentChangeEvent(text))));
  }

  /** The next diagnostics of this version in which there are so many. */
  public List<Diagnostic> diagnostics(int least) {
    return client
        .diagnostics(
            sent ->
                sent.getUri().equals(id.getUri())
                    && Objects.equals(sent.getVersion(), version)
                    && sent.getDiagnostics().size() >= least)
        .getDiagnostics();
  }

  public Optional<Hover> hover(int offset) {
    return Optional.ofNullable(Client.await(service.hover(new HoverParams(id, position(offset)))));
  }

  public List<CompletionItem> completion(int offset) {
    return Client.await(service.completion(new CompletionParams(id, position(offset)))).getLeft();
  }

  public List<Location> definition(int offset) {
    return List.copyOf(
        Client.await(service.definition(new DefinitionParams(id, position(offset)))).getLeft());
  }

  public List<Location> references(int offset) {
    return List.copyOf(
        Client.await(
            service.references(
                new ReferenceParams(id, position(offset), new ReferenceContext(true)))));
  }

  public List<DocumentHighlight> highlights(int offset) {
    return List.copyOf(
        Client.await(service.documentHighlight(new DocumentHighlightParams(id, position(offset)))));
  }

  public PrepareRenameResult prepareRename(int offset) {
    return Client.await(service.prepareRename(new PrepareRenameParams(id, position(offset))))
        .getSecond();
  }

  public WorkspaceEdit rename(int offset, String name) {
    return Client.await(service.rename(new RenameParams(id, position(offset), name)));
  }

  public List<CodeAction> actions(int offset) {
    Range caret = new Range(position(offset), position(offset));
    return Client.await(
            service.codeAction(new CodeActionParams(id, caret, new CodeActionContext(List.of()))))
        .stream()
        .map(Either::getRight)
        .toList();
  }

  public List<TextEdit> formatting() {
    return List.copyOf(
        Client.await(
            service.formatting(new DocumentFormattingParams(id, new FormattingOptions(2, true)))));
  }

  public List<DocumentSymbol> symbols() {
    return Client.await(service.documentSymbol(new DocumentSymbolParams(id))).stream()
        .map(Either::getRight)
        .toList();
  }

  public List<FoldingRange> folds() {
    return Client.await(service.foldingRange(new FoldingRangeRequestParams(id)));
  }

  /** It alone does not wait, as an editor asks for them at each keystroke. */
  public CompletableFuture<SemanticTokens> colours() {
    return service.semanticTokensFull(new SemanticTokensParams(id));
  }

  public List<CodeLens> lenses() {
    return List.copyOf(Client.await(service.codeLens(new CodeLensParams(id))));
  }

  public Position position(int offset) {
    List<String> lines = (text.substring(0, offset) + "|").lines().toList();
    return new Position(lines.size() - 1, lines.get(lines.size() - 1).length() - 1);
  }
}
