package dev.frieze.automata;

/**
 * Packs the letter read and the letter written into one symbol. Symbols sort by the letter read.
 */
public final class Pairs {
  private Pairs() {}

  public static int of(int input, int output) {
    return input << 16 | output;
  }

  public static int input(int pair) {
    return pair >>> 16;
  }

  public static int output(int pair) {
    return pair & 0xFFFF;
  }

  public static int flip(int pair) {
    return of(output(pair), input(pair));
  }

  public static boolean copies(int pair) {
    return input(pair) == output(pair);
  }
}
