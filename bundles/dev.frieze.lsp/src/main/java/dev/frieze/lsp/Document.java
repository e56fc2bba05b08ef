package dev.frieze.lsp;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.text.Lines;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** One version of an open text, and what is known of it. */
final class Document {
  private final String uri;
  private final int version;
  private final String text;
  private final Lines lines;
  private final Remarks remarks = new Remarks();
  private volatile boolean stale;
  private @Nullable Draft draft;

  Document(String uri, int version, String text) {
    this.uri = uri;
    this.version = version;
    this.text = text;
    lines = new Lines(text);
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

  Remarks remarks() {
    return remarks;
  }

  /** The first request parses the text. If it is cancelled, the next one does. */
  synchronized Draft draft(Budget budget) {
    budget.check();
    if (draft == null) {
      draft = Draft.of(text, budget);
    }
    return draft;
  }

  /** The text has changed or is closed, so work on this version is to stop. */
  void expire() {
    stale = true;
    remarks.end();
  }

  boolean isStale() {
    return stale;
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
