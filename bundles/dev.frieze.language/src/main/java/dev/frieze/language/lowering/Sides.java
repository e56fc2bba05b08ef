package dev.frieze.language.lowering;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Pairs;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import dev.frieze.language.syntax.Letter;
import dev.frieze.language.syntax.Side;
import dev.frieze.language.syntax.Step;
import dev.frieze.model.Alphabet;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The letters and letter pairs that the sides of a step stand for. */
final class Sides {
  private final Map<Letter, Integer> numbers = new HashMap<>();
  private final Alphabet alphabet;

  Sides(List<Letter> letters) {
    letters.forEach(letter -> numbers.put(letter, numbers.size()));
    alphabet = new Alphabet(letters.stream().map(Letter::getName).toList());
  }

  Alphabet alphabet() {
    return alphabet;
  }

  int letter(Letter letter) {
    return requireNonNull(numbers.get(letter));
  }

  Word word(List<Letter> letters) {
    return Word.of(letters.stream().mapToInt(this::letter).toArray());
  }

  IntStream symbols(Step step, Tracks tracks) {
    IntStream read = letters(step.getRead()).stream();
    if (tracks == Tracks.ONE) {
      return read;
    }
    if (step.getWritten() == null) {
      return read.map(letter -> Pairs.of(letter, letter));
    }
    BitSet written = letters(step.getWritten());
    return read.flatMap(input -> written.stream().map(output -> Pairs.of(input, output)));
  }

  private BitSet letters(Side side) {
    BitSet letters = new BitSet();
    side.getLetters().forEach(letter -> letters.set(letter(letter)));
    if (side.isAll() || side.isNegated()) {
      letters.flip(0, alphabet.size());
    }
    return letters;
  }
}
