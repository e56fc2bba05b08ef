package dev.frieze.model;

import dev.frieze.automata.Word;
import java.util.Arrays;
import java.util.List;

/** The letters of a system, as the user spelled them. A letter is its index in this list. */
public record Alphabet(List<String> letters) {
  public Alphabet {
    letters = List.copyOf(letters);
  }

  public int size() {
    return letters.size();
  }

  public String name(int letter) {
    return letters.get(letter);
  }

  public List<String> names(Word word) {
    return Arrays.stream(word.toArray()).mapToObj(this::name).toList();
  }

  /** A word, for a message. */
  public String spell(Word word) {
    return word.length() == 0 ? "(the empty word)" : String.join(" ", names(word));
  }
}
