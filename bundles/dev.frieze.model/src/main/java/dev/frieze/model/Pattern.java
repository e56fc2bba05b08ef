package dev.frieze.model;

import dev.frieze.automata.Transducer;
import dev.frieze.automata.pushdown.Pushdown;
import java.util.List;
import java.util.Locale;

/** A way of mapping words to words of the same length, at every length. */
public sealed interface Pattern {
  /** This pattern after a fixed prefix. */
  default Pattern fixing(int positions) {
    return positions == 0 ? this : new Fixing(this, positions);
  }

  /** The permutations of positions that the library knows. */
  enum Shape {
    ROTATION,
    SWAP,
    REFLECTION,
    /** Stands for all permutations at once. */
    FULL;

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Moves blocks of positions. It is the identity on a word that has too few, or a broken one. */
  record Permutation(Shape shape, int block) implements Pattern {}

  /** Replaces each letter by the one at its index in {@code images}. */
  record Renaming(List<Integer> images) implements Pattern {}

  /** Leaves the first positions alone, and shorter words whole, and maps the rest. */
  record Fixing(Pattern pattern, int positions) implements Pattern {}

  /** Applies each pattern to what the one before it wrote. */
  record Chain(List<Pattern> patterns) implements Pattern {}

  /** A pattern that is given by its states and edges. */
  sealed interface Written extends Pattern {
    String name();
  }

  /** A finite transducer. */
  record Regular(String name, Transducer transducer) implements Written {}

  /**
   * A pushdown transducer.
   *
   * @param stackSymbols the names of the symbols that its moves push and pop
   * @param unambiguous whether its heights are proved to be unambiguous at every length
   */
  record Stacked(String name, Pushdown pushdown, List<String> stackSymbols, boolean unambiguous)
      implements Written {}
}
