package dev.frieze.synthesis.library;

import dev.frieze.automata.Word;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Pattern;
import dev.frieze.symmetry.Library;

/**
 * A pattern that has a name in the library.
 *
 * @param inverse whether it is the pattern undone
 */
public record Named(Pattern pattern, boolean inverse) {
  boolean relates(Word word, Word image) {
    return inverse
        ? Library.apply(pattern, image).equals(word)
        : Library.apply(pattern, word).equals(image);
  }

  public String describe(Alphabet alphabet) {
    return (inverse ? "the inverse of " : "") + Descriptions.of(pattern, alphabet);
  }
}
