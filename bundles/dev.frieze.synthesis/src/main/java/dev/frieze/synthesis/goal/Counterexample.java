package dev.frieze.synthesis.goal;

import dev.frieze.automata.Word;
import java.util.List;
import java.util.stream.Stream;

/** Why a candidate does not meet a goal: the paper's three forms, and those of other goals. */
public sealed interface Counterexample {
  /** A clause for whoever watches the search. It speaks of the {@link #words}. */
  String why();

  default List<Word> words() {
    return List.of();
  }

  /** The word must have an image. */
  record Domain(Word word) implements Counterexample {
    @Override
    public String why() {
      return "this word has no image";
    }

    @Override
    public List<Word> words() {
      return List.of(word);
    }
  }

  /** The word must be an image. */
  record Range(Word word) implements Counterexample {
    @Override
    public String why() {
      return "this word is no image";
    }

    @Override
    public List<Word> words() {
      return List.of(word);
    }
  }

  /** Of these words of letter pairs, which the candidate all accepts, one must go. */
  record Conflict(List<Word> pairs) implements Counterexample {
    @Override
    public String why() {
      return "it must not have all of these images";
    }

    @Override
    public List<Word> words() {
      return pairs.stream().flatMap(pair -> Stream.of(pair.input(), pair.output())).toList();
    }
  }

  /** A pattern that accepts all these words of pairs is, at their length, one that is known. */
  record Known(List<Word> pairs) implements Counterexample {
    @Override
    public String why() {
      return "the patterns found before generate it";
    }
  }

  /**
   * A run of the abstract system to a bad word.
   *
   * @param steps words of pairs; each begins at a word with the image at which the last one ended
   * @param abstractWords the erased images that it passes
   */
  record Spurious(Word initial, List<Word> steps, Word bad, List<Word> abstractWords)
      implements Counterexample {
    @Override
    public String why() {
      return "its abstract system reaches a bad word";
    }
  }

  /** The candidate moves too few words. */
  record Trivial() implements Counterexample {
    @Override
    public String why() {
      return "it moves too few words";
    }
  }

  /** The candidate fails in a way that says nothing of any other, such as by its size. */
  record Unfit() implements Counterexample {
    @Override
    public String why() {
      return "it is too large";
    }
  }
}
