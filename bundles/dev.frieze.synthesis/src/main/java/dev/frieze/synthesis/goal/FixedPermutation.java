package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Tuples;
import dev.frieze.automata.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a relation is, at each length, part of one permutation of positions.
 *
 * <p>Write its pairs of one length below each other: it is when the columns read and the columns
 * written are the same multiset. How often a column is written, less how often it is read, is a
 * difference of two automata's path counts; so it is zero at all lengths if it is zero at those
 * below the sum of their sizes.
 */
final class FixedPermutation {
  /**
   * Most candidates fail this early, before the automata that bound the search are worth building.
   */
  private static final int SHORT = 6;

  private FixedPermutation() {}

  /** Pairs of one length that no permutation explains together. */
  static Optional<Counterexample> conflict(Transducer relation, Allowance allowance) {
    return between(1, SHORT, relation, allowance)
        .or(
            () -> {
              int written = Markers.agreements(relation, Pairs::output, allowance).states();
              int read = Markers.agreements(relation, Pairs::input, allowance).states();
              return between(SHORT + 1, written + read, relation, allowance);
            });
  }

  private static Optional<Counterexample> between(
      int least, int most, Transducer relation, Allowance allowance) {
    for (int length = least; length <= most; length++) {
      List<Word> pairs = Samples.spanning(relation.pairs(), length, allowance);
      Optional<Counterexample> conflict = unbalanced(pairs, length);
      if (conflict.isPresent()) {
        return conflict;
      }
    }
    return Optional.empty();
  }

  /** Sorts the columns into classes, pair by pair, and keeps the pairs that split a class. */
  private static Optional<Counterexample> unbalanced(List<Word> pairs, int length) {
    List<Word> telling = new ArrayList<>();
    int[] classes = new int[2 * length];
    int count = 1;
    for (Word pair : pairs) {
      Word row = pair.input().concat(pair.output());
      Tuples refined = new Tuples();
      Arrays.setAll(classes, column -> refined.number(classes[column], row.at(column)));
      if (refined.size() > count) {
        count = refined.size();
        telling.add(pair);
        Word columns = Word.of(classes);
        if (!columns.slice(0, length).sorted().equals(columns.slice(length, 2 * length).sorted())) {
          return Optional.of(new Counterexample.Conflict(telling));
        }
      }
    }
    return Optional.empty();
  }
}
