package dev.frieze.ide.draft;

import dev.frieze.model.SourceRange;
import java.util.Optional;

/** A word, a sign or a comment. */
public record Lexeme(SourceRange range, String text, Optional<Role> role, Optional<Symbol> symbol) {
  public boolean isComment() {
    return role.equals(Optional.of(Role.COMMENT));
  }

  public boolean isWord() {
    return text.startsWith("`") || Character.isUnicodeIdentifierPart(text.codePointAt(0));
  }
}
