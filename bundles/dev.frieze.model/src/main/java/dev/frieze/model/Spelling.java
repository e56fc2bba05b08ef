package dev.frieze.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes names so that they read back as themselves. */
public final class Spelling {
  /** The words that open a member of the word level. */
  public static final List<String> MEMBERS =
      List.of(
          "letters",
          "valid",
          "initial",
          "action",
          "invariant",
          "transducer",
          "pushdown",
          "symmetry",
          "synthesize");

  /** The words that cannot be letters without backticks. */
  public static final Set<String> RESERVED =
      Stream.concat(
              MEMBERS.stream(),
              Stream.of(
                  "any",
                  "param",
                  "var",
                  "channel",
                  "process",
                  "property",
                  "fair",
                  "progress",
                  "halt",
                  "service"))
          .collect(Collectors.toUnmodifiableSet());

  private Spelling() {}

  public static String name(String name) {
    boolean plain =
        (isIdentifier(name) && name.codePoints().allMatch(Spelling::isLexed))
            || name.chars().allMatch(c -> c >= '0' && c <= '9');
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

  /** Unicode also admits controls and some punctuation to an identifier, and the lexer does not. */
  private static boolean isLexed(int point) {
    return point == '_'
        || Character.isLetterOrDigit(point)
        || Character.getType(point) == Character.NON_SPACING_MARK
        || Character.getType(point) == Character.COMBINING_SPACING_MARK;
  }
}
