package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import java.util.List;

/** A pattern, as the questions that the verifier asks of it. */
interface Mapping {
  /** A word and one of its images. */
  record Escape(Word word, Word image) {}

  /** Words of one language that have an image outside another, a shortest one first. */
  List<Escape> escapes(
      Automaton from, Automaton into, Tracks tracks, Extent extent, Allowance allowance);

  /** Words of a language that have no image, a shortest one first. */
  List<Word> unmapped(Automaton words, Extent extent, Allowance allowance);

  Mapping inverse(Allowance allowance);

  /**
   * How the work of an image grows with a language: by its edges, for each state that is guessed.
   */
  default long cost(Automaton language) {
    return (long) language.states() * language.edges();
  }

  /** Whether it is known to permute all words of each length, valid or not. */
  boolean isBijection();
}
