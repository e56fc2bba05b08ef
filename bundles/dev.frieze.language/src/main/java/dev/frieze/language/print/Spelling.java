package dev.frieze.language.print;

import dev.frieze.model.Alphabet;
import java.util.Set;

/** Writes names so that they read back as themselves. */
public final class Spelling {
  /** The words that cannot be letters without backticks. */
  public static final Set<String> RESERVED =
      Set.of(
          "any",
          "letters",
          "valid",
          "initial",
          "action",
          "invariant",
          "transducer",
          "pushdown",
          "symmetry",
          "synthesize",
          "param",
          "var",
          "channel",
          "process",
          "property",
          "fair",
          "progress",
          "halt",
          "service");

  private Spelling() {}

  public static String name(String name) {
    boolean plain = isIdentifier(name) || name.chars().allMatch(c -> c >= '0' && c <= '9');
    return plain && !RESERVED.contains(name) ? name : "`" + name + "`";
  }

  /** The same letters, each spelled as source. */
  public static Alphabet alphabet(Alphabet alphabet) {
    return new Alphabet(alphabet.letters().stream().map(Spelling::name).toList());
  }

  public static boolean isIdentifier(String name) {
    return (name.startsWith("_") || Character.isUnicodeIdentifierStart(name.codePointAt(0)))
        && name.codePoints().allMatch(Character::isUnicodeIdentifierPart);
  }
}
