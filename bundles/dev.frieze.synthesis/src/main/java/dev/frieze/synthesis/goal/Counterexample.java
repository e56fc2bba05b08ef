package dev.frieze.synthesis.goal;

import dev.frieze.automata.Word;
import java.util.List;

/** Why a candidate does not meet a goal: the paper's three forms, and two that no word shows. */
public sealed interface Counterexample {
  /** The word must have an image. */
  record Domain(Word word) implements Counterexample {}

  /** The word must be an image. */
  record Range(Word word) implements Counterexample {}

  /** Of these words of letter pairs, which the candidate all accepts, one must go. */
  record Conflict(List<Word> pairs) implements Counterexample {}

  /** The candidate moves too few words. */
  record Trivial() implements Counterexample {}

  /** The candidate fails in a way that says nothing of any other, such as by its size. */
  record Unfit() implements Counterexample {}
}
