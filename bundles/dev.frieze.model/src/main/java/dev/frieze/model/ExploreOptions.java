package dev.frieze.model;

/**
 * How to search one instance.
 *
 * @param sweep whether to delete the states behind a sweep-line
 */
public record ExploreOptions(
    Reduction reduction, Engine engine, boolean sweep, CounterOptions counters) {
  public static final ExploreOptions DEFAULT =
      new ExploreOptions(Reduction.AUTO, Engine.AUTO, false);

  public ExploreOptions(Reduction reduction, Engine engine, boolean sweep) {
    this(reduction, engine, sweep, CounterOptions.DEFAULT);
  }

  /** Which states are stored. */
  public enum Reduction {
    /** Anything sound. */
    AUTO,
    /** Every state. */
    NONE,
    /** Exactly one state of each orbit. */
    GROUP,
    /** States with partitions of their own, which are refined only along asymmetric steps. */
    ADAPTIVE
  }

  /** How sets of states are held. */
  public enum Engine {
    /** Whichever suits the model. */
    AUTO,
    /** One by one. */
    EXPLICIT,
    /** As binary decision diagrams: over counters, unless there is to be no reduction. */
    BDD
  }
}
