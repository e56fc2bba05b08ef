package dev.frieze.model;

import dev.frieze.automata.Word;
import java.util.List;

/** One thing that a pattern must do. It speaks only of the valid words that the pattern reads. */
public sealed interface Requirement
    permits Condition,
        Requirement.Instance,
        Requirement.Generator,
        Requirement.Forbidden,
        Requirement.Bounded {
  /** The pattern maps one word to another of the same length. */
  record Instance(Word input, Word output) implements Requirement {}

  /**
   * On the words of one length, the pattern is a product of disjoint cycles: the letter at each
   * listed position, counted from 0, moves to the next listed one.
   */
  record Generator(int length, List<List<Integer>> cycles) implements Requirement {
    public Word apply(Word word) {
      int[] image = word.toArray();
      for (List<Integer> cycle : cycles) {
        for (int i = 0; i < cycle.size(); i++) {
          image[cycle.get((i + 1) % cycle.size())] = word.at(cycle.get(i));
        }
      }
      return Word.of(image);
    }
  }

  /** The pattern never writes one letter where it reads another. */
  record Forbidden(int input, int output) implements Requirement {}

  /**
   * One constant bounds how often a letter occurs in any image: no cycle of the pattern writes it.
   */
  record Bounded(int letter) implements Requirement {}
}
