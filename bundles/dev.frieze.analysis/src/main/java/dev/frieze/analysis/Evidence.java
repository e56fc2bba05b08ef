package dev.frieze.analysis;

import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a result rests on, as values. */
public interface Evidence {
  /** There is nothing to show. */
  record None() implements Evidence {}

  /**
   * What a symmetry preserves besides the steps. What could not be decided is left out.
   *
   * @param invariants by name, in the order of the text
   */
  record Preserves(Optional<Boolean> initial, Map<String, Boolean> invariants)
      implements Evidence {}

  /**
   * A condition that a pattern breaks.
   *
   * @param condition function, total, valid, injective, surjective or homomorphism
   * @param words the valid words that show it; for a step, its two ends
   * @param images what the pattern makes of them
   * @param action the action of the step
   */
  record Witness(String condition, List<Word> words, List<Word> images, Optional<String> action)
      implements Evidence {}

  /**
   * A step of a process model whose image under a renaming is no step.
   *
   * @param size the parameter n if it sizes a family that the claim moves, as for a run; else the
   *     size of the largest of those
   * @param states its two ends
   */
  record BrokenStep(
      Instance instance,
      int size,
      Move move,
      List<State> states,
      List<State> images,
      Optional<Culprit> culprit)
      implements Evidence {}

  /** The part of the text that breaks a claim, or keeps a method from deciding it. */
  record Culprit(SourceRange range, String reason) implements Evidence {}

  /**
   * A synthesised pattern. A reflection has no transducer, and many a transducer has no name.
   *
   * @param declarable whether the description is a pattern of the language, fit to follow {@code
   *     symmetry}
   */
  record Found(Optional<String> description, Optional<Transducer> transducer, boolean declarable)
      implements Evidence {}

  /** Requirements that no pattern meets together, as clauses of a {@code synthesize} block. */
  record Contradiction(List<String> requirements) implements Evidence {}

  /** A run of a process model that refutes a claim. */
  record Counterexample(Run run) implements Evidence {}

  /**
   * What a search stored.
   *
   * @param states in all; under a reduction, orbits
   * @param peakStates the most that were held at once
   * @param culprit what kept a declared symmetry from being used whole
   */
  record Counts(BigInteger states, BigInteger peakStates, Optional<Culprit> culprit)
      implements Evidence {
    public Counts(BigInteger states, BigInteger peakStates) {
      this(states, peakStates, Optional.empty());
    }
  }

  /** A run of a word-level model that breaks an invariant. */
  record Trace(Word start, List<Step> steps) implements Evidence {}

  /** An action, and the word that it leads to. */
  record Step(String action, Word word) {}
}
