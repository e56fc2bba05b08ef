package dev.frieze.synthesis;

import dev.frieze.automata.Transducer;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Pattern;
import dev.frieze.model.Requirement;
import dev.frieze.synthesis.library.Named;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** How a search ended. */
public sealed interface Synthesis {
  /** A verified pattern. It has a name, a minimal transducer, or both. */
  record Found(Optional<Named> name, Optional<Transducer> transducer) implements Synthesis {}

  /** A verified pattern that needs a stack. */
  record FoundPushdown(Pattern.Stacked pattern) implements Synthesis {}

  /**
   * No pattern of any size meets these requirements together.
   *
   * @param length the length at which they already fail, where they do at one
   */
  record Contradiction(List<Requirement> requirements, Clash clash, OptionalInt length)
      implements Synthesis {}

  /** How requirements contradict each other. */
  enum Clash {
    /** No relation on the words of some length meets them. */
    AT_LENGTH,
    /** They ask for a bounded letter in images that must hold any number of it. */
    UNBOUNDED,
    /** Only trivial patterns meet them. */
    TRIVIAL
  }

  /**
   * Nothing was found.
   *
   * @param libraryTried whether the whole catalogue was tried
   * @param ruledOut no transducer with at most this many states meets the goal
   * @param beyondBound a pattern that meets the goal, but not with so few states
   */
  record NotFound(Exhausted cause, boolean libraryTried, int ruledOut, Optional<Named> beyondBound)
      implements Synthesis {}
}
