package dev.frieze.model;

/** How to make a counter program. No choice here changes a verdict. */
public record CounterOptions(Analyses analyses, Each each) {
  public static final CounterOptions DEFAULT = new CounterOptions(Analyses.ALL, Each.AUTO);

  /** Which analyses leave out counters. */
  public enum Analyses {
    ALL,
    /** Local states that no process reaches get none. */
    REACHABILITY,
    /** Local states that differ only in dead variables share one. */
    LIVENESS,
    NONE;

    public boolean reachability() {
      return this == ALL || this == REACHABILITY;
    }

    public boolean liveness() {
      return this == ALL || this == LIVENESS;
    }
  }

  /** The form of an {@code each}. */
  public enum Each {
    /** The cheaper one. */
    AUTO,
    /** All counters change at once. */
    PARALLEL,
    /** One process at a time, behind a flag, wherever the order cannot matter. */
    SERIAL
  }

  /** Without liveness, which joins orbits. */
  public CounterOptions keepingOrbits() {
    return new CounterOptions(
        analyses.reachability() ? Analyses.REACHABILITY : Analyses.NONE, each);
  }
}
