package dev.frieze.symmetry.words.logic;

/**
 * A question about a word, with answers from 0 up to its arity. Variables stand for positions, and
 * are numbered below 64 so that a set of them is a {@code long}.
 */
sealed interface Question {
  int arity();

  /** Its free variables. */
  long free();

  /** A track of the letter that is read next. */
  record Next(int track, int arity) implements Question {
    @Override
    public long free() {
      return 0;
    }
  }

  /** A track of the letter at a position. */
  record At(int position, int track, int arity) implements Question {
    @Override
    public long free() {
      return 1L << position;
    }
  }

  /** Whether one position is before another or, if not strict, the same as it. */
  record Order(int left, int right, boolean strict) implements Question {
    @Override
    public int arity() {
      return 2;
    }

    @Override
    public long free() {
      return 1L << left | 1L << right;
    }
  }

  /** How a sum stays within its answers. */
  enum Addition {
    /** It stops at the last answer. */
    CAPPED,
    /** It wraps round. */
    MODULAR,
    /** It is the first weight that is not 0. */
    FIRST
  }

  /**
   * The sum of a weight over all positions.
   *
   * @param weight never negative
   */
  record Sum(int position, Term weight, int arity, Addition addition) implements Question {
    @Override
    public long free() {
      return weight.free() & ~(1L << position);
    }

    long add(long one, long later) {
      return switch (addition) {
        case CAPPED -> Math.min(one + later, arity - 1);
        case MODULAR -> (one + later) % arity;
        case FIRST -> one == 0 ? later : one;
      };
    }
  }
}
