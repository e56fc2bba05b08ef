package dev.frieze.synthesis.library;

import dev.frieze.model.Alphabet;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Pattern;

/**
 * A pattern that has a name in the library.
 *
 * @param inverse whether it is the pattern undone
 */
public record Named(Pattern pattern, boolean inverse) {
  public String describe(Alphabet alphabet) {
    return (inverse ? "the inverse of " : "") + Descriptions.of(pattern, alphabet);
  }
}
