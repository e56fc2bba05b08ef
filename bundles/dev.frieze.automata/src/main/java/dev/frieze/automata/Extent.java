package dev.frieze.automata;

/**
 * How far a search for witnesses goes.
 *
 * @param most how many it returns
 * @param longest the greatest length that it tries
 */
public record Extent(int most, int longest) {
  public static final int ANY_LENGTH = Integer.MAX_VALUE;
  public static final Extent SHORTEST = new Extent(1, ANY_LENGTH);

  /** The same, but no further than a length. */
  public Extent upTo(int length) {
    return new Extent(most, Math.min(longest, length));
  }

  /** The words of a language that are not too long. */
  public Automaton cut(Automaton language, Allowance allowance) {
    return longest == ANY_LENGTH
        ? language
        : Languages.withLength(language, 0, longest).build(allowance);
  }
}
