package dev.frieze.language.text;

import dev.frieze.model.Exhausted;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Bounds;
import java.math.BigInteger;
import java.util.function.Supplier;

/** The sizes past which a model is refused. All lie well above real use. */
public final class Limits {
  public static final int CHARACTERS = 2_000_000;
  public static final int NESTING = 100;
  public static final int LETTERS = 4096;

  public static final int PARAMETERS = 200;

  /** For the letter pairs that a goal forbids. */
  public static final int PAIRS = 100_000;

  /** For positions, lengths, blocks and numbers of states. */
  public static final int COUNT = 1000;

  /** For one automaton of a model: about four million edges. */
  public static final long AUTOMATON_BYTES = 128L << 20;

  /** For an expression, a formula or a block, with its definitions written out. */
  public static final int DEPTH = 200;

  /** For one expression or formula, with its definitions written out. */
  public static final int PARTS = 100_000;

  /** For a whole model, with its definitions written out. */
  public static final int TERMS = 2_000_000;

  /** For a chain of declarations that each use a later one. */
  public static final int FORWARD = 10;

  /** Checking ends after so many errors, each of which may search all names for a near one. */
  public static final int ERRORS = 200;

  private Limits() {}

  /** The value of a numeral in an expression. */
  public static long number(String digits, SourceRange range) {
    if (digits.length() > 100
        || new BigInteger(digits).compareTo(BigInteger.valueOf(Bounds.ALL.most())) > 0) {
      throw new Refusal(range, "this number is too large; the limit is 2^61");
    }
    return Long.parseLong(digits);
  }

  /** The value of a numeral that counts something. */
  public static int count(String digits, SourceRange range) {
    if (digits.length() > 100 || new BigInteger(digits).compareTo(BigInteger.valueOf(COUNT)) > 0) {
      throw new Refusal(range, "this number is too large; the limit is " + COUNT);
    }
    return Integer.parseInt(digits);
  }

  /** Builds the automaton of a stretch of text, or refuses it there as too large. */
  public static <T> T build(SourceRange range, Supplier<T> construction) {
    try {
      return construction.get();
    } catch (Exhausted exhausted) {
      if (exhausted.reason() != Verdict.Unknown.MEMORY) {
        throw exhausted;
      }
      throw new Refusal(range, "this automaton is too large: " + exhausted.getMessage());
    }
  }
}
