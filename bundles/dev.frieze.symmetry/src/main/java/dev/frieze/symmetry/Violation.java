package dev.frieze.symmetry;

import dev.frieze.automata.Word;

/** Words of one length that show a pattern not to be a symmetry. */
public sealed interface Violation {
  /** A word of the witness. */
  Word word();

  default int length() {
    return word().length();
  }

  /** A valid word has two images. */
  record NotFunction(Word word, Word image, Word other) implements Violation {}

  /** A valid word has no image. */
  record NotTotal(Word word) implements Violation {}

  /** A valid word has an image that is not valid. */
  record LeavesValid(Word word, Word image) implements Violation {}

  /** Two valid words have one image. */
  record NotInjective(Word word, Word other, Word image) implements Violation {}

  /** A valid word is the image of no valid word. */
  record NotSurjective(Word word) implements Violation {}

  /** A step whose image is no step. Both are words of letter pairs. */
  record BreaksStep(Word word, Word image) implements Violation {}
}
