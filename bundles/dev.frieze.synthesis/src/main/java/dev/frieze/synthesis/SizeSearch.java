package dev.frieze.synthesis;

import dev.frieze.automata.Transducer;
import dev.frieze.model.Budget;
import dev.frieze.model.Progress;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.guess.Cegar;
import dev.frieze.synthesis.guess.Guesser;
import dev.frieze.synthesis.sat.Effort;
import dev.frieze.synthesis.sat.Formula;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * Runs the loop at one size after another. Counterexamples carry over from each size to the next.
 */
final class SizeSearch {
  /** What a scout spends on a size at first. Each pass over the sizes multiplies it. */
  private static final long SCOUT_EFFORT = 2_000_000;

  private static final int SCOUT_GROWTH = 4;

  /** Makes the guesser of a size. */
  @FunctionalInterface
  interface Guessers {
    Guesser of(int states, Formula formula);
  }

  private final Guessers guessers;
  private final Function<Transducer, List<Counterexample>> verifier;
  private final Effort effort;
  private final Budget budget;

  private final Set<Counterexample> known = new LinkedHashSet<>();
  private int refuted;

  SizeSearch(
      Guessers guessers,
      Function<Transducer, List<Counterexample>> verifier,
      Effort effort,
      Budget budget) {
    this.guessers = guessers;
    this.verifier = verifier;

    this.effort = effort;
    this.budget = budget;
  }

  /**
   * Finishes each size before the next, so that no answer means that there is none.
   *
   * @param ruledOut told of each size at which, and below which, there is no answer
   */
  Optional<Transducer> exhaust(int least, int most, IntConsumer ruledOut) {
    for (int states = least; states <= most; states++) {
      Optional<Transducer> found = attempt(states, effort);
      if (found.isPresent()) {
        return found;
      }
      ruledOut.accept(states);
    }
    return Optional.empty();
  }

  /**
   * Gives up on a size after some effort, and returns to it later with more. Showing that a size is
   * too small can take far longer than finding an answer that is a little larger.
   */
  Optional<Transducer> scout(int least, int most) {
    int open = least;
    for (long limit = SCOUT_EFFORT, width = 2; open <= most; limit *= SCOUT_GROWTH, width += 2) {
      for (int states = open, hard = 0; states <= most && hard < width; states++) {
        try {
          Optional<Transducer> found = attempt(states, effort.upTo(limit));
          if (found.isPresent()) {
            return found;
          }
          open = states + 1;
        } catch (Effort.Spent spent) {
          hard++;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Transducer> attempt(int states, Effort given) {
    budget.report(new Progress.Guessing(states, refuted));
    Guesser guesser = guessers.of(states, new Formula(given, budget));
    known.forEach(guesser::exclude);
    return Cegar.search(guesser, candidate -> refute(candidate, states));
  }

  private List<Counterexample> refute(Transducer candidate, int states) {
    List<Counterexample> refutations = verifier.apply(candidate);
    known.addAll(refutations);
    budget.report(new Progress.Guessing(states, ++refuted));
    return refutations;
  }
}
