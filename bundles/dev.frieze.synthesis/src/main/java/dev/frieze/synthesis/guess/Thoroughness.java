package dev.frieze.synthesis.guess;

/** Whether a guesser may overlook answers in order to be quick. */
public enum Thoroughness {
  /** When it has no candidate left, there is no answer of its size. */
  COMPLETE,
  /** It proposes only patterns that already move words of about their own size. */
  QUICK
}
