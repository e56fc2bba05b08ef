package dev.frieze.automata;

/**
 * How far a search for witnesses goes.
 *
 * @param most how many it returns
 * @param longest the greatest length that it tries
 * @param shortest whether the first must be a shortest one, where another would come sooner
 */
public record Extent(int most, int longest, boolean shortest) {
  public static final int ANY_LENGTH = Integer.MAX_VALUE;
  public static final Extent SHORTEST = new Extent(1, ANY_LENGTH);
  public static final Extent ANY = new Extent(1, ANY_LENGTH, false);

  public Extent(int most, int longest) {
    this(most, longest, true);
  }

  /** The same, but no further than a length. */
  public Extent upTo(int length) {
    return new Extent(most, Math.min(longest, length), shortest);
  }

  /** The words of a language that are not too long. */
  public Automaton cut(Automaton language, Allowance allowance) {
    return longest == ANY_LENGTH ? language : Languages.upTo(language, longest).build(allowance);
  }
}
