package dev.frieze.synthesis.race;

import dev.frieze.automata.Transducer;
import dev.frieze.model.Budget;
import dev.frieze.model.Progress;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.guess.Cegar;
import dev.frieze.synthesis.guess.Guesser;
import dev.frieze.synthesis.sat.Effort;
import dev.frieze.synthesis.sat.Formula;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Runs the loop at one size after another. Counterexamples carry over from each size to the next.
 */
public final class SizeSearch {
  /** What a scout spends on a size at first. Each pass over the sizes multiplies it. */
  private static final long SCOUT_EFFORT = 2_000_000;

  private static final int SCOUT_GROWTH = 4;

  /** Makes the guesser of a size. */
  @FunctionalInterface
  public interface Guessers {
    Guesser of(int states, Formula formula);
  }

  /** One size of one search. */
  private record Attempt(SizeSearch search, int states) {}

  private final Guessers guessers;
  private final Function<Transducer, List<Counterexample>> verifier;
  private final int most;
  private final Effort effort;
  private final Budget budget;
  private final Set<Counterexample> known = new LinkedHashSet<>();

  /** The least size that may still have an answer. */
  private int open;

  private int refuted;

  public SizeSearch(
      Guessers guessers,
      Function<Transducer, List<Counterexample>> verifier,
      int least,
      int most,
      Effort effort,
      Budget budget) {
    this.guessers = guessers;
    this.verifier = verifier;
    this.open = least;
    this.most = most;
    this.effort = effort;
    this.budget = budget;
  }

  /**
   * Finishes each size before the next, so that no answer means that there is none.
   *
   * @param ruledOut told of each size at which, and below which, there is no answer
   */
  public Optional<Transducer> exhaust(IntConsumer ruledOut) {
    while (open <= most) {
      Optional<Transducer> found = attempt(open, effort);
      if (found.isPresent()) {
        return found;
      }
      ruledOut.accept(open - 1);
    }
    return Optional.empty();
  }

  /**
   * Goes through the sizes of several searches, the small sizes of the first ones first. It gives
   * up on a size after some effort, and returns to it later with more: showing that a size is too
   * small can take far longer than finding an answer that is a little larger.
   */
  public static Optional<Transducer> scout(List<SizeSearch> searches) {
    List<Attempt> attempts = attempts(searches);
    for (long limit = SCOUT_EFFORT, patience = 2;
        !attempts.isEmpty();
        limit *= SCOUT_GROWTH, patience += 2) {
      for (int i = 0, hard = 0; i < attempts.size() && hard < patience; i++) {
        SizeSearch search = attempts.get(i).search();
        try {
          Optional<Transducer> found =
              search.attempt(attempts.get(i).states(), search.effort.upTo(limit));
          if (found.isPresent()) {
            return found;
          }
        } catch (Effort.Spent spent) {
          hard++;
        }
      }
      attempts = attempts(searches);
    }
    return Optional.empty();
  }

  public int open() {
    return open;
  }

  private static List<Attempt> attempts(List<SizeSearch> searches) {
    return searches.stream()
        .flatMap(
            search ->
                IntStream.rangeClosed(search.open, search.most)
                    .mapToObj(states -> new Attempt(search, states)))
        .sorted(
            Comparator.comparingInt(
                attempt -> attempt.states() + searches.indexOf(attempt.search())))
        .toList();
  }

  private Optional<Transducer> attempt(int states, Effort given) {
    budget.report(new Progress.Guessing(states, refuted));
    Guesser guesser = guessers.of(states, new Formula(given, budget));
    known.forEach(guesser::exclude);
    Optional<Transducer> found = Cegar.search(guesser, this::refute);
    if (found.isEmpty()) {
      open = states + 1;
    }
    return found;
  }

  private List<Counterexample> refute(Transducer candidate) {
    List<Counterexample> refutations = verifier.apply(candidate);
    known.addAll(refutations);
    if (!refutations.isEmpty()) {
      Counterexample first = refutations.get(0);
      budget.report(new Progress.Refuted(candidate, first.why(), first.words(), ++refuted));
    }
    return refutations;
  }
}
