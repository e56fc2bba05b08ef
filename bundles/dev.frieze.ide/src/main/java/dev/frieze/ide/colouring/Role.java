package dev.frieze.ide.colouring;

/** What a word is in the place where it stands. States and punctuation have no role. */
public enum Role {
  KEYWORD,
  COMMENT,
  LETTER,
  /** The name of a system or of a member, where it is declared or used. */
  NAME,
  /** A pattern of the library. */
  PATTERN,
  NUMBER
}
