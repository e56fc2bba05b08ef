package dev.frieze.symmetry;

import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the shortest witness among several searches. Ties go to the search that comes first. */
final class Shortest {
  private Shortest() {}

  /** Looks for a refutation of at most some length. */
  @FunctionalInterface
  interface Search {
    Optional<Refutation> upTo(int longest);
  }

  /** A search that outgrows the memory is repeated under the length that another has found. */
  static Optional<Refutation> of(List<Search> searches, int longest) {
    Optional<Refutation> best = Optional.empty();
    Exhausted outgrown = null;
    List<Search> unfinished = new ArrayList<>();
    for (Search search : searches) {
      try {
        best = improve(best, search, longest);
      } catch (Exhausted exhausted) {
        if (exhausted.reason() != Verdict.Unknown.MEMORY) {
          throw exhausted;
        }
        outgrown = exhausted;
        unfinished.add(search);
      }
    }
    if (outgrown != null && best.isEmpty()) {
      throw outgrown;
    }
    for (Search search : unfinished) {
      best = improve(best, search, longest);
    }
    return best;
  }

  private static Optional<Refutation> improve(
      Optional<Refutation> best, Search search, int longest) {
    int bound = best.map(found -> found.violation().length() - 1).orElse(longest);
    return bound < 0 ? best : search.upTo(bound).or(() -> best);
  }
}
