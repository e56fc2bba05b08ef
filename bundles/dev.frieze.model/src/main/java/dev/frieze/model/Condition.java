package dev.frieze.model;

import java.util.List;
import java.util.Locale;

/** A property of a pattern as a whole, on the valid words. */
public enum Condition implements Requirement {
  FUNCTION,
  TOTAL,
  INJECTIVE,
  SURJECTIVE,
  /** Steps map to steps. */
  HOMOMORPHISM,
  /** A word and its image hold each letter equally often. */
  COUNTS,
  /** At each length the pattern is one fixed permutation of positions. */
  PERMUTATION;

  /** What makes a pattern a symmetry. */
  public static final List<Condition> SYMMETRY =
      List.of(FUNCTION, TOTAL, INJECTIVE, SURJECTIVE, HOMOMORPHISM);

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }
}
