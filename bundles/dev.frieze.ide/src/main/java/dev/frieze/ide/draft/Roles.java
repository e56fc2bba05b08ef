package dev.frieze.ide.draft;

import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.syntax.Letter;
import dev.frieze.language.syntax.NameText;
import dev.frieze.language.syntax.NamedType;
import dev.frieze.language.typing.Builtins;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.Keyword;
import org.jspecify.annotations.Nullable;

/** Tells the role of a token that names nothing of the user's. */
final class Roles {
  private Roles() {}

  static Optional<Role> of(Leaf leaf) {
    String text = leaf.text();
    if (leaf.isComment()) {
      return Optional.of(Role.COMMENT);
    }
    if (leaf.place() == null || leaf.place() instanceof Keyword) {
      // Where the parser has skipped text, the spelling is all there is to go by.
      boolean keyword = FriezeText.isKeyword(text) && Character.isLetter(text.charAt(0));
      return Optional.ofNullable(
          keyword ? (text.equals("rename") ? Role.PATTERN : Role.KEYWORD) : null);
    }
    return Optional.ofNullable(
        switch (leaf.feature()) {
          case "processLevel", "operator", "word" -> Role.KEYWORD;
          case "shape" -> Role.PATTERN;
          case "digits", "count", "length", "positions", "least", "most" -> Role.NUMBER;
          case "name" -> builtIn(leaf);
          default -> null;
        });
  }

  private static @Nullable Role builtIn(Leaf leaf) {
    EObject element = leaf.element();
    if (element instanceof Letter) {
      return Role.LETTER;
    }
    if (element instanceof NamedType) {
      return Role.TYPE;
    }
    if (!(element instanceof NameText)) {
      return null;
    }
    return switch (leaf.text()) {
      case "true", "false", "none", "self", "deadlocked", "any", "A", "E" -> Role.KEYWORD;
      default -> Builtins.NAMES.contains(leaf.text()) ? Role.PATTERN : null;
    };
  }
}
