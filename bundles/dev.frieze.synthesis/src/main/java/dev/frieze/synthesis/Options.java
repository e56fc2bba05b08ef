package dev.frieze.synthesis;

import java.util.OptionalInt;

/**
 * How to search.
 *
 * @param mostStates the largest transducer that may be returned
 */
public record Options(Engine engine, OptionalInt mostStates) {
  public static final Options DEFAULT = new Options(Engine.AUTO, OptionalInt.empty());

  /** Which searches run. */
  public enum Engine {
    /** The library, then patterns of positions beside whole transducers. */
    AUTO,
    /** Only whole transducers. */
    SAT
  }
}
