package dev.frieze.synthesis.library;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Reachability;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries the library on a problem, simplest pattern first. */
public final class LibrarySearch {
  /** What the search for renamings may spend on one permutation of positions. */
  private static final long RENAMING_EFFORT = 3_000_000;

  /** How many renamings are tried, for one permutation, against the rest of the requirements. */
  private static final int RENAMINGS_TRIED = 24;

  /** A pattern whose transducer would take more to build is given by its name alone. */
  private static final long MOST_BYTES = 48L << 20;

  private static final long LEAST_BYTES = 1L << 20;
  private static final int BYTES_PER_EDGE = 256;
  private static final int LEAST_BYTES_PER_EDGE = 32;

  /**
   * A pattern of the library that meets the problem.
   *
   * @param transducer absent for a reflection, and where it would be very large
   */
  public record Match(Named name, Optional<Transducer> transducer) {}

  private final Problem problem;
  private final Sieve sieve;
  private final int mostStates;
  private final Budget budget;
  private final Map<Integer, long[]> letterColours = new HashMap<>();
  private Optional<Match> reserve = Optional.empty();
  private int tried;

  /**
   * A transducer of so many {@link Library#edges} is not built: it, or a smaller one, did not fit.
   */
  private double tooManyEdges;

  public LibrarySearch(Problem problem, int mostStates, Budget budget) {
    this.problem = problem;
    this.sieve = new Sieve(problem, budget);
    this.mostStates = mostStates;
    this.budget = budget;
    this.tooManyEdges = (double) transducerBytes() / LEAST_BYTES_PER_EDGE;
  }

  /** The first match that has a transducer within the bound. */
  public Optional<Match> search() {
    List<Pattern> regular = Catalogue.of(Pattern.Shape.ROTATION, Pattern.Shape.SWAP);
    List<Pattern> single = regular.stream().filter(pattern -> Library.block(pattern) == 1).toList();
    List<Pattern> blocks = regular.subList(single.size(), regular.size());
    List<Pattern> reflections = Catalogue.of(Pattern.Shape.REFLECTION);
    return first(single, this::plain)
        .or(
            () ->
                first(
                    IntStream.rangeClosed(0, Catalogue.LONGEST_PREFIX).boxed().toList(),
                    fixed -> renamed(Optional.empty(), fixed)))
        .or(() -> first(blocks, this::plain))
        .or(() -> first(regular, this::renamed))
        .or(() -> first(reflections, this::plain))
        .or(() -> first(reflections, this::renamed));
  }

  /** After a search in vain: a match that has no transducer, or one past the bound. */
  public Optional<Match> reserve() {
    return reserve;
  }

  private <T> Optional<Match> first(List<T> options, Function<T, Optional<Match>> attempt) {
    for (T option : options) {
      budget.report(new Progress.Library(tried++));
      Optional<Match> match = Exhausted.orEmpty(() -> attempt.apply(option));
      if (match.isPresent()) {
        return match;
      }
    }
    return Optional.empty();
  }

  private Optional<Match> plain(Pattern pattern) {
    return isWanted(pattern) && isSymmetry(pattern) ? match(pattern) : Optional.empty();
  }

  /** The permutation, then a renaming of all positions or of those that it moves. */
  private Optional<Match> renamed(Pattern positions) {
    return renamed(Optional.of(positions), 0)
        .or(
            () ->
                positions instanceof Pattern.Fixing fixing
                    ? renamed(Optional.of(positions), fixing.positions())
                    : Optional.empty());
  }

  private Optional<Match> renamed(Optional<Pattern> positions, int fixed) {
    return problem.requires(Condition.COUNTS) || !positions.map(this::isWanted).orElse(true)
        ? Optional.empty()
        : renamings(positions, fixed, RENAMINGS_TRIED, this::match);
  }

  /** Whether a pattern without {@code full} keeps the valid words and the steps. */
  public boolean isSymmetry(Pattern pattern) {
    return sieve.violation(pattern).isEmpty();
  }

  /** Shows a pattern to be non-trivial without its transducer. A few words nearly always do. */
  public boolean isNonTrivial(Pattern pattern) {
    Automaton movable = problem.movable();
    int least = pumpable(pattern, movable);
    return moves(
            pattern,
            Samples.scattered(movable, least, least + 2 * Library.block(pattern), 2, budget))
        || problem.someMovable(words -> movesLongWords(pattern, words), budget);
  }

  /**
   * Tries up to so many symmetries that rename letters after a permutation, until one is taken.
   *
   * @param fixed how many positions the renaming leaves alone
   */
  public <T> Optional<T> renamings(
      Optional<Pattern> positions, int fixed, int most, Function<Pattern, Optional<T>> taken) {
    long[] colours =
        letterColours.computeIfAbsent(fixed, unused -> LetterColouring.of(problem, fixed, budget));
    if (LetterColouring.areDistinct(colours)) {
      return Optional.empty();
    }
    try {
      RenamingSearch renamings =
          new RenamingSearch(
              problem, positions, fixed, colours, Effort.FREE.upTo(RENAMING_EFFORT), budget);
      return Stream.generate(() -> renamings.next(sieve))
          .limit(most)
          .takeWhile(Optional::isPresent)
          .flatMap(pattern -> taken.apply(pattern.orElseThrow()).stream())
          .findFirst();
    } catch (Effort.Spent spent) {
      return Optional.empty();
    }
  }

  /** Holds a pattern that keeps valid words and steps against the rest of the requirements. */
  private Optional<Match> match(Pattern pattern) {
    List<Named> names = Named.bothWays(pattern).stream().filter(sieve::passes).toList();
    if (names.isEmpty()) {
      return Optional.empty();
    }
    Budget limited = budget.withMemory(transducerBytes());
    Optional<Transducer> transducer =
        mayFit(pattern)
            ? Exhausted.orEmpty(() -> Library.transducer(pattern, problem.letters(), limited))
            : Optional.empty();
    if (transducer.isEmpty()) {
      tooManyEdges = Math.min(tooManyEdges, Library.edges(pattern, problem.letters()));
      if (reserve.isEmpty() && sieve.isDecisive() && isNonTrivial(pattern)) {
        reserve = Optional.of(new Match(names.get(0), Optional.empty()));
      }
      return Optional.empty();
    }
    for (Named name : names) {
      Transducer oriented = name.orient(transducer.get(), budget);
      if (new Referee(problem, budget).admits(oriented)) {
        Transducer tidy = Tidy.of(oriented, problem, budget);
        Optional<Match> match = Optional.of(new Match(name, Optional.of(tidy)));
        if (tidy.states() <= mostStates) {
          return match;
        }
        reserve = reserve.or(() -> match);
      }
    }
    return Optional.empty();
  }

  /** One pattern without a transducer is enough. */
  private boolean isWanted(Pattern pattern) {
    return reserve.isEmpty() || mayFit(pattern);
  }

  private boolean mayFit(Pattern pattern) {
    return Library.edges(pattern, problem.letters()) < tooManyEdges;
  }

  /** Under a small bound, building a transducer that is far past it would be time lost. */
  private long transducerBytes() {
    double edges = (double) mostStates * problem.letters() * problem.letters();
    return (long) Math.min(MOST_BYTES, LEAST_BYTES + BYTES_PER_EDGE * edges);
  }

  private boolean movesLongWords(Pattern pattern, Automaton movable) {
    int least = pumpable(pattern, movable);
    return IntStream.rangeClosed(least, least + movable.states() * Library.block(pattern))
        .anyMatch(length -> moves(pattern, Samples.spanning(movable, length, budget)));
  }

  /**
   * The length from which one moved word is enough. That a word is moved shows at two positions; in
   * a word this long, loops of whole blocks can be pumped around them at will.
   */
  private int pumpable(Pattern pattern, Automaton movable) {
    return Reachability.isInfinite(problem.movable())
        ? Catalogue.LONGEST_PREFIX + (3 * movable.states() + 6) * Library.block(pattern)
        : 0;
  }

  private static boolean moves(Pattern pattern, List<Word> words) {
    return words.stream().anyMatch(word -> !Library.apply(pattern, word).equals(word));
  }
}
