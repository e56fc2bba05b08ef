package dev.frieze.ide.draft;

/** What a word is in the place where it stands. States and punctuation have no role. */
public enum Role {
  KEYWORD,
  COMMENT,
  /** A letter, a literal or an event. */
  LETTER,
  /** The name of a system, an action, a rule, a definition, a pattern or a claim. */
  NAME,
  /** A pattern of the library, or a built-in function. */
  PATTERN,
  NUMBER,
  VARIABLE,
  PARAMETER,
  /** A type or a family. */
  TYPE,
  BINDER
}
