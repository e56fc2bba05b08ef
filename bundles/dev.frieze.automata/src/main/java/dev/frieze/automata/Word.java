package dev.frieze.automata;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable sequence of symbols: letters, or letter {@link Pairs}. */
public final class Word implements Comparable<Word> {
  private final int[] symbols;

  private Word(int[] symbols) {
    this.symbols = symbols;
  }

  public static Word of(int... symbols) {
    return new Word(symbols.clone());
  }

  public static Word tabulate(int length, IntUnaryOperator symbolAt) {
    int[] symbols = new int[length];
    Arrays.setAll(symbols, symbolAt);
    return new Word(symbols);
  }

  /** The word of pairs that reads one word and writes another of the same length. */
  public static Word zip(Word input, Word output) {
    return tabulate(input.length(), i -> Pairs.of(input.at(i), output.at(i)));
  }

  public int length() {
    return symbols.length;
  }

  public int at(int position) {
    return symbols[position];
  }

  public int[] toArray() {
    return symbols.clone();
  }

  public Word slice(int from, int to) {
    return new Word(Arrays.copyOfRange(symbols, from, to));
  }

  public Word concat(Word rest) {
    return tabulate(length() + rest.length(), i -> i < length() ? at(i) : rest.at(i - length()));
  }

  /** The same symbols in order: equal for two words that hold each equally often. */
  public Word sorted() {
    int[] ordered = symbols.clone();
    Arrays.sort(ordered);
    return new Word(ordered);
  }

  /** What this word of pairs reads. */
  public Word input() {
    return tabulate(length(), i -> Pairs.input(symbols[i]));
  }

  /** What this word of pairs writes. */
  public Word output() {
    return tabulate(length(), i -> Pairs.output(symbols[i]));
  }

  /** Orders by length, then by symbols. */
  @Override
  public int compareTo(Word other) {
    int byLength = Integer.compare(length(), other.length());
    return byLength != 0 ? byLength : Arrays.compare(symbols, other.symbols);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Word word && Arrays.equals(symbols, word.symbols);
  }

  @Override
  public int hashCode() {
    return Tuples.hash(symbols);
  }

  @Override
  public String toString() {
    return Arrays.toString(symbols);
  }
}
