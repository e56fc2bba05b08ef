package dev.frieze.synthesis.all;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Endings;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Reachability;
import dev.frieze.model.Budget;
import dev.frieze.model.Pattern;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.library.Catalogue;
import dev.frieze.synthesis.library.LibrarySearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Collects the symmetries of the library that those before them do not generate. */
final class LibrarySurvey {
  /** From here on, the longest prefix leaves three of the longest blocks or more. */
  private static final int LONG = Catalogue.LONGEST_PREFIX + 3 * Catalogue.LONGEST_BLOCK;

  /** How many renamings are listed for one permutation of positions. */
  private static final int RENAMINGS = 48;

  private final Budget budget;
  private final LibrarySearch library;
  private final List<Occurrences> sets;
  private final List<Pattern> found;
  private Span span;

  /** What is found goes into the given list at once, and is there if the budget ends. */
  LibrarySurvey(Problem problem, List<Pattern> found, Budget budget) {

    this.budget = budget;
    this.found = found;
    this.library = new LibrarySearch(problem, Integer.MAX_VALUE, budget);
    Automaton movable = problem.movable();
    boolean infinite = Reachability.isInfinite(movable);
    this.sets =
        Endings.lengths(movable, budget)
            .filter(length -> length >= (infinite ? LONG : 1))
            .limit(infinite ? Catalogue.LONGEST_BLOCK : Integer.MAX_VALUE)
            .mapToObj(
                length ->
                    new Occurrences(
                        Languages.ofLength(movable, length, budget), length, problem.letters()))
            .toList();
    this.span = new Span(sets, found, budget);
  }

  void run() {

    List<Pattern> permutations =
        Catalogue.of(Pattern.Shape.ROTATION, Pattern.Shape.REFLECTION, Pattern.Shape.SWAP);
    Catalogue.of(Pattern.Shape.FULL).forEach(this::offer);
    permutations.forEach(this::offer);
    for (int fixed = 0; fixed <= Catalogue.LONGEST_PREFIX; fixed++) {
      library.renamings(Optional.empty(), fixed, RENAMINGS, this::goOn);
    }
    for (Pattern positions : permutations) {
      if (!span.generates(positions) && !library.isSymmetry(positions)) {
        int fixed = positions instanceof Pattern.Fixing fixing ? fixing.positions() : 0;
        // Any two that follow the same permutation differ by a renaming, so one is enough.
        IntStream.of(0, fixed)
            .distinct()
            .forEach(prefix -> library.renamings(Optional.of(positions), prefix, 1, this::goOn));
      }
    }
  }

  private Optional<Pattern> goOn(Pattern symmetry) {
    offer(symmetry);
    return Optional.empty();
  }

  private void offer(Pattern pattern) {
    if (span.isExtendedBy(pattern)
        && PermutedSet.members(pattern).stream().allMatch(library::isSymmetry)
        && PermutedSet.members(pattern).stream().anyMatch(library::isNonTrivial)) {
      found.add(pattern);
      for (int i = found.size() - 2; i >= 0; i--) {
        List<Pattern> others = new ArrayList<>(found);
        Pattern earlier = others.remove(i);
        if (!new Span(sets, others, budget).isExtendedBy(earlier)) {
          found.remove(i);
        }
      }
      span = new Span(sets, found, budget);
    }
  }
}
