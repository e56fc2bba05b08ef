package dev.frieze.model;

import java.util.OptionalInt;

/**
 * How to search for a pattern.
 *
 * @param mostStates the largest transducer that may be returned
 */
public record SynthesisOptions(Engine engine, OptionalInt mostStates) {
  public static final SynthesisOptions DEFAULT =
      new SynthesisOptions(Engine.AUTO, OptionalInt.empty());

  /** Which searches run. */
  public enum Engine {
    /** The library, then patterns of positions and pushdowns beside whole transducers. */
    AUTO,
    /** Only whole transducers. */
    SAT
  }
}
