package dev.frieze.synthesis.safety;

import dev.frieze.automata.Word;
import java.util.List;

/** The answer to whether a bad word is reachable. */
public sealed interface Safety {
  /** None is, at any length. */
  record Safe() implements Safety {}

  /** A shortest run from an initial word to a bad one, at the least length that has any. */
  record Unsafe(List<Word> run) implements Safety {}
}
