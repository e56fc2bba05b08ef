package dev.frieze.model;

/** The answer to a claim. */
public sealed interface Verdict {
  Verdict HOLDS = Decided.HOLDS;
  Verdict FAILS = Decided.FAILS;

  /** The claim was proved or refuted. */
  enum Decided implements Verdict {
    HOLDS,
    FAILS
  }

  /** It was neither, because this ran out. */
  enum Unknown implements Verdict {
    TIME,
    MEMORY,
    BOUND,
    METHOD
  }
}
