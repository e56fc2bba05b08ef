package dev.frieze.automata.pushdown;

/**
 * What one edge of a pushdown does.
 *
 * @param pair the letters read and written, as one of {@link Pairs}
 * @param symbol the stack symbol pushed or popped; 0 where the stack stays as it is
 */
public record Move(int pair, Kind kind, int symbol) {
  /** The effect on the stack. */
  public enum Kind {
    STAY,
    PUSH,
    POP;

    int rise() {
      return switch (this) {
        case STAY -> 0;
        case PUSH -> 1;
        case POP -> -1;
      };
    }
  }

  Move withPair(int other) {
    return new Move(other, kind, symbol);
  }
}
