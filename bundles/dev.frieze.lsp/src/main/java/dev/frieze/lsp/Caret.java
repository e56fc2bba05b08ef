package dev.frieze.lsp;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Location;

/** The place in a text that a request is about, and what the request may spend. */
record Caret(Document document, int offset, Budget budget) {
  Draft draft() {
    return document.draft(budget);
  }

  /** The one that is named here, or none. */
  Stream<Symbol> symbol() {
    return draft().symbolAt(offset).stream();
  }

  Stream<Location> occurrences(boolean withDeclaration) {
    return symbol()
        .flatMap(
            symbol ->
                draft().occurrences(symbol).stream()
                    .filter(range -> withDeclaration || !range.equals(symbol.range())))
        .map(this::location);
  }

  Location location(SourceRange range) {
    return new Location(document.uri(), document.range(range));
  }
}
