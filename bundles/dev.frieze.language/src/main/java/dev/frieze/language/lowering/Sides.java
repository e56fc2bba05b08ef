package dev.frieze.language.lowering;

import dev.frieze.automata.Pairs;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Letter;
import dev.frieze.language.syntax.Side;
import dev.frieze.language.syntax.Step;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Alphabet;
import dev.frieze.model.NearMiss;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The letters and letter pairs that the sides of a step stand for. */
public final class Sides {
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Alphabet alphabet;
  private final String noun;

  public Sides(Alphabet alphabet) {
    this(alphabet, "letter");
  }

  /** The noun is what a message calls a letter. */
  public Sides(Alphabet alphabet, String noun) {
    this.alphabet = alphabet;
    this.noun = noun;
    alphabet.letters().forEach(letter -> numbers.put(letter, numbers.size()));
  }

  public Alphabet alphabet() {
    return alphabet;
  }

  public int letter(Letter letter) {
    String name = letter.getName();
    Integer number = numbers.get(name);
    if (number == null) {
      throw new Refusal(
          Nodes.range(letter),
          "unknown " + noun + " '" + name + "'" + NearMiss.hint(name, alphabet.letters()));
    }
    return number;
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
