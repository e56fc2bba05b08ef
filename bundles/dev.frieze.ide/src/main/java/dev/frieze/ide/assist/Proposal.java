package dev.frieze.ide.assist;

import dev.frieze.ide.draft.Role;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.model.Spelling;
import java.util.Optional;

/**
 * Something that could be typed at the caret.
 *
 * @param template its text, in which <code>${name}</code> is a place to fill in, <code>${cursor}
 *     </code> is where typing goes on, and {@code $$} is a dollar sign
 * @param role that of its first word
 */
public record Proposal(String label, String template, String description, Optional<Role> role) {
  static Proposal of(String word, String description, Optional<Role> role) {
    return new Proposal(word, word.replace("$", "$$"), description, role);
  }

  static Proposal of(Symbol symbol) {

    // Only a letter or an event needs backticks round a word that opens a member.
    boolean letter = symbol.kind() == Symbol.Kind.LETTER || symbol.kind() == Symbol.Kind.EVENT;
    return of(
        letter ? Spelling.name(symbol.name()) : spelled(symbol.name()),
        symbol.kind().noun(),
        symbol.kind().role());
  }

  static String spelled(String name) {
    return Spelling.isIdentifier(name) ? name : Spelling.name(name);
  }
}
