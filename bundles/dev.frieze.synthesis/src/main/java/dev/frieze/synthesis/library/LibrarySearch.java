package dev.frieze.synthesis.library;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Reachability;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Budget;
import dev.frieze.model.Condition;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Pattern;
import dev.frieze.model.Progress;
import dev.frieze.symmetry.Library;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.goal.Referee;
import dev.frieze.synthesis.goal.Tidy;
import dev.frieze.synthesis.sat.Effort;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries the library on a problem. The verifier's shortcuts decide each try in microseconds. */
public final class LibrarySearch {
  /** What the search for renamings may spend on one permutation of positions. */
  private static final long RENAMING_EFFORT = 3_000_000;

  /** How many renamings are tried, for one permutation, against the rest of the requirements. */
  private static final int RENAMINGS_TRIED = 24;

  /**
   * A pattern of the library that meets the problem.
   *
   * @param transducer absent for a reflection, and where it would be very large
   */
  public record Match(Named name, Optional<Transducer> transducer) {}

  private final Problem problem;
  private final Referee referee;
  private final int mostStates;
  private final Budget budget;
  private Optional<Match> reserve = Optional.empty();
  private int tried;

  public LibrarySearch(Problem problem, int mostStates, Budget budget) {
    this.problem = problem;
    this.referee = new Referee(problem, budget);
    this.mostStates = mostStates;
    this.budget = budget;
  }

  /** The first match that has a transducer within the bound. */
  public Optional<Match> search() {
    return among(Catalogue.of(Pattern.Shape.ROTATION, Pattern.Shape.SWAP), true)
        .or(
            () ->
                reserve.isPresent()
                    ? Optional.empty()
                    : among(Catalogue.of(Pattern.Shape.REFLECTION), false));
  }

  /** After a search in vain: a match that has no transducer, or one past the bound. */
  public Optional<Match> reserve() {
    return reserve;
  }

  private Optional<Match> among(List<Pattern> permutations, boolean withRenamingsAlone) {
    List<Supplier<Optional<Match>>> tries = new ArrayList<>();
    permutations.forEach(
        pattern ->
            tries.add(
                () -> referee.violation(pattern).isEmpty() ? match(pattern) : Optional.empty()));
    if (!problem.requires(Condition.COUNTS)) {
      for (int fixed :
          IntStream.rangeClosed(0, withRenamingsAlone ? Catalogue.LONGEST_PREFIX : -1).toArray()) {
        tries.add(() -> renamed(Optional.empty(), fixed));
      }
      for (Pattern pattern : permutations) {
        tries.add(() -> renamed(Optional.of(pattern), 0));
        if (pattern instanceof Pattern.Fixing fixing) {
          tries.add(() -> renamed(Optional.of(pattern), fixing.positions()));
        }
      }
    }
    for (Supplier<Optional<Match>> attempt : tries) {
      budget.report(new Progress.Library(tried++));
      Optional<Match> match = attempt.get();
      if (match.isPresent()) {
        return match;
      }
    }
    return Optional.empty();
  }

  private Optional<Match> renamed(Optional<Pattern> positions, int fixed) {
    try {
      Renamings renamings =
          new Renamings(problem, positions, fixed, Effort.FREE.upTo(RENAMING_EFFORT), budget);
      return Stream.generate(renamings::next)
          .limit(RENAMINGS_TRIED)
          .takeWhile(Optional::isPresent)
          .flatMap(pattern -> match(pattern.orElseThrow()).stream())
          .findFirst();
    } catch (Effort.Spent spent) {
      return Optional.empty();
    }
  }

  /** Holds a pattern that keeps valid words and steps against the rest of the requirements. */
  private Optional<Match> match(Pattern pattern) {
    Optional<Transducer> transducer =
        Exhausted.orEmpty(
            () ->
                Library.transducer(
                    pattern, problem.letters(), budget.withMemory(Catalogue.TRANSDUCER_BYTES)));
    if (transducer.isEmpty()) {
      if (reserve.isEmpty() && referee.admitsByName(pattern) && movesLongWords(pattern)) {
        reserve = Optional.of(new Match(new Named(pattern, false), Optional.empty()));
      }
      return Optional.empty();
    }
    for (boolean inverse : new boolean[] {false, true}) {
      Transducer oriented = inverse ? transducer.get().inverse(budget) : transducer.get();
      if (referee.admits(oriented)) {
        Transducer tidy = Tidy.of(oriented, problem.structure().valid(), budget);
        Optional<Match> match =
            Optional.of(new Match(new Named(pattern, inverse), Optional.of(tidy)));
        if (tidy.states() <= mostStates) {
          return match;
        }
        reserve = reserve.or(() -> match);
      }
    }
    return Optional.empty();
  }

  /**
   * Shows a pattern to be non-trivial without its transducer. That a word is moved shows at two
   * positions; in a word this long, loops of whole blocks can be pumped around them at will.
   */
  private boolean movesLongWords(Pattern pattern) {
    Automaton movable = problem.movable();
    int block = Library.block(pattern);
    int least =
        Reachability.isInfinite(movable)
            ? Catalogue.LONGEST_PREFIX + (3 * movable.states() + 6) * block
            : 0;
    return IntStream.rangeClosed(least, least + movable.states() * block)
        .mapToObj(
            length ->
                Samples.spanning(
                    Languages.withLength(movable, length, length).build(budget), budget))
        .anyMatch(
            words -> words.stream().anyMatch(word -> !Library.apply(pattern, word).equals(word)));
  }
}
