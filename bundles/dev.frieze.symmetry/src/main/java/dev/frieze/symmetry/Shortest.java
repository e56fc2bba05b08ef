package dev.frieze.symmetry;

import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the shortest witness among several searches. Each gets a little memory first, so that one
 * that explodes cannot hide what another finds at once.
 */
final class Shortest {
  private static final long FIRST_TRY_BYTES = 16L << 20;

  /** Looks for a refutation of at most some length. */
  @FunctionalInterface
  interface Search {
    Optional<Refutation> upTo(int longest, Budget budget);
  }

  private final int longest;
  private Optional<Refutation> best = Optional.empty();
  private Optional<Exhausted> failure = Optional.empty();

  private Shortest(int longest) {
    this.longest = longest;
  }

  /** A refutation stands even if the budget ends in the search for a shorter one. */
  static Optional<Refutation> of(List<Search> searches, int longest, Budget budget) {
    Shortest shortest = new Shortest(longest);
    List<Search> unfinished =
        shortest.run(shortest.run(searches, budget.withMemory(FIRST_TRY_BYTES)), budget);
    if (!unfinished.isEmpty() && shortest.best.isEmpty()) {
      throw shortest.failure.orElseThrow();
    }
    return shortest.best;
  }

  /** Returns the searches that the budget cut short. */
  private List<Search> run(List<Search> searches, Budget budget) {
    List<Search> unfinished = new ArrayList<>();
    for (Search search : searches) {
      int bound = best.map(found -> found.violation().length() - 1).orElse(longest);
      try {
        best = bound < 0 ? best : search.upTo(bound, budget).or(() -> best);
      } catch (Exhausted exhausted) {
        failure = Optional.of(exhausted);
        unfinished.add(search);
      }
    }
    return unfinished;
  }
}
