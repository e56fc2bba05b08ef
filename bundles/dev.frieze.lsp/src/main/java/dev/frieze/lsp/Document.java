package dev.frieze.lsp;

import com.google.common.base.Suppliers;
import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.review.Remark;
import dev.frieze.ide.text.Edit;
import dev.frieze.ide.text.Lines;
import dev.frieze.model.SourceRange;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** One version of an open text, and what is known of it. */
final class Document {
  private final String uri;
  private final int version;
  private final String text;
  private final Lines lines;
  private final Supplier<Draft> draft;
  private final CompletableFuture<Void> reviewed = new CompletableFuture<>();
  private volatile List<Remark> remarks = List.of();

  Document(String uri, int version, String text) {
    this.uri = uri;
    this.version = version;
    this.text = text;
    lines = new Lines(text);
    draft = Suppliers.memoize(() -> Draft.of(text));
  }

  String uri() {
    return uri;
  }

  int version() {
    return version;
  }

  String text() {
    return text;
  }

  Lines lines() {
    return lines;
  }

  Draft draft() {
    return draft.get();
  }

  List<Remark> remarks() {
    return remarks;
  }

  void remark(List<Remark> soFar) {
    remarks = soFar;
  }

  /** Completes when the review has ended, for whatever reason. */
  CompletableFuture<Void> reviewed() {
    return reviewed;
  }

  /** The remarks, once there are all of them or some time has passed. */
  List<Remark> remarksWithin(Duration patience) {
    reviewed.copy().completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS).join();
    return remarks;
  }

  /** A position past the end of its line, or of the text, means that end. */
  int offset(Position position) {
    int line = Math.max(0, position.getLine());
    int width = lines.end(Math.min(line, lines.count())) - lines.start(line);
    return lines.start(line) + Math.max(0, Math.min(position.getCharacter(), width));
  }

  Range range(SourceRange range) {
    return new Range(position(range.offset()), position(range.end()));
  }

  List<TextEdit> edits(List<Edit> edits) {
    return edits.stream().map(edit -> new TextEdit(range(edit.range()), edit.text())).toList();
  }

  /** With a version, the client refuses a change to a text that has moved on. */
  WorkspaceEdit change(List<Edit> edits, Abilities abilities) {
    if (!abilities.versionedEdits()) {
      return new WorkspaceEdit(Map.of(uri, edits(edits)));
    }
    TextDocumentEdit change =
        new TextDocumentEdit(
            new VersionedTextDocumentIdentifier(uri, version),
            edits(edits).stream().map(Either::<TextEdit, SnippetTextEdit>forLeft).toList());
    return new WorkspaceEdit(List.of(Either.forLeft(change)));
  }

  private Position position(int offset) {
    int line = lines.of(offset);
    return new Position(line, offset - lines.start(line));
  }
}
