package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import java.util.List;

/** A pattern, as the questions that the verifier asks of it. */
interface Mapping {
  /** A word and one of its images. */
  record Escape(Word word, Word image) {}

  /**
   * Words of one language that have an image outside another: a shortest one, and up to so many.
   */
  List<Escape> escapes(
      Automaton from, Automaton into, Tracks tracks, int most, Allowance allowance);

  /** Words of a language that have no image: a shortest one, and up to so many. */
  List<Word> unmapped(Automaton words, int most, Allowance allowance);

  Mapping inverse(Allowance allowance);

  /** Whether it is known to permute all words of each length, valid or not. */
  boolean isBijection();
}
