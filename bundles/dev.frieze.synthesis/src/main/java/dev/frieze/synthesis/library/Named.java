package dev.frieze.synthesis.library;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Pattern;
import dev.frieze.symmetry.Library;
import java.util.List;

/**
 * A pattern that has a name in the library.
 *
 * @param inverse whether it is the pattern undone
 */
public record Named(Pattern pattern, boolean inverse) {
  /** A pattern and its inverse. */
  static List<Named> bothWays(Pattern pattern) {
    return List.of(new Named(pattern, false), new Named(pattern, true));
  }

  /** The transducer of this name, given that of its pattern. */
  Transducer orient(Transducer forwards, Allowance allowance) {
    return inverse ? forwards.inverse(allowance) : forwards;
  }

  boolean relates(Word word, Word image) {
    return inverse
        ? Library.apply(pattern, image).equals(word)
        : Library.apply(pattern, word).equals(image);
  }

  public String describe(Alphabet alphabet) {
    return (inverse ? "the inverse of " : "") + Descriptions.of(pattern, alphabet);
  }
}
