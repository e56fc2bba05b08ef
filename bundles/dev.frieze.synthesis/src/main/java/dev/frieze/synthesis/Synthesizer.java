package dev.frieze.synthesis;

import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Goal;
import dev.frieze.model.Pattern;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.Verdict;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.goal.Candidates;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.goal.Referee;
import dev.frieze.synthesis.goal.Tidy;
import dev.frieze.synthesis.guess.Clique;
import dev.frieze.synthesis.library.Catalogue;
import dev.frieze.synthesis.library.LibrarySearch;
import dev.frieze.synthesis.library.Named;
import dev.frieze.synthesis.race.Race;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs the portfolio on one goal: the library, a check for contradictions, then the solver. */
public final class Synthesizer {
  /** With no bound from the user, the solver stops at this size. */
  private static final int MOST_STATES = 128;

  /** How long the solver looks for a transducer when a pattern without one is already in hand. */
  private static final long EFFORT_BESIDE_RESERVE = 3_000_000;

  // The solver's clauses grow with the deterministic automata, so it has no use for large ones.
  private static final long MOST_BYTES = 64L << 20;
  private static final long BRIEF_BYTES = 4L << 20;

  // A small transducer is the better answer, so the searches for a pushdown start late.
  private static final long SEATS_HANDICAP = 100_000;
  private static final long STATES_HANDICAP = 500_000;

  private final Optional<Goal.Sizes> hint;
  private final SynthesisOptions options;
  private final Budget budget;
  private final AtomicInteger ruledOut = new AtomicInteger();
  private Optional<LibrarySearch.Match> reserve = Optional.empty();
  private boolean libraryTried;

  private Synthesizer(Optional<Goal.Sizes> hint, SynthesisOptions options, Budget budget) {
    this.hint = hint;
    this.options = options;
    this.budget = budget;
  }

  public static Synthesis run(
      Structure structure, Goal goal, SynthesisOptions options, Budget budget) {
    Synthesizer synthesizer = new Synthesizer(goal.hint(), options, budget);
    try {
      return synthesizer.search(Problem.of(structure, goal.requirements(), budget));
    } catch (Exhausted exhausted) {
      return synthesizer.giveUp(exhausted);
    }
  }

  /**
   * Whatever the solver finds with so much effort, by its name if it has one. The inverse of a
   * named pattern is given as that pattern, which generates the same group.
   */
  public static Optional<Pattern> another(
      Problem stated, SynthesisOptions options, long effort, Budget budget) {
    Synthesizer synthesizer = new Synthesizer(Optional.empty(), options, budget);
    return synthesizer
        .deterministic(stated, effort)
        .flatMap(
            problem ->
                synthesizer
                    .solve(problem, effort)
                    .map(pattern -> synthesizer.byName(pattern, problem)));
  }

  private Pattern byName(Pattern.Written pattern, Problem problem) {
    return finished(pattern, problem) instanceof Synthesis.Found found
        ? found
            .name()
            .map(Named::pattern)
            .orElseGet(() -> new Pattern.Regular(pattern.name(), found.transducer().orElseThrow()))
        : pattern;
  }

  /** A brief search is not begun where its automata alone would be large. */
  private Optional<Problem> deterministic(Problem stated, long effort) {
    return effort == Race.ANY_EFFORT
        ? Optional.of(stated.deterministic(budget.withMemory(MOST_BYTES)))
        : Exhausted.orEmpty(
            () -> Optional.of(stated.deterministic(budget.withMemory(BRIEF_BYTES))));
  }

  private Synthesis search(Problem stated) {
    if (options.engine() == SynthesisOptions.Engine.AUTO) {
      LibrarySearch library = new LibrarySearch(stated, limit(), budget);
      Optional<LibrarySearch.Match> match = library.search();
      if (match.isPresent()) {
        return found(match.get());
      }
      libraryTried = true;
      reserve = library.reserve();
    }
    long mostEffort = usableReserve().isPresent() ? EFFORT_BESIDE_RESERVE : Race.ANY_EFFORT;
    return deterministic(stated, mostEffort)
        .flatMap(problem -> decide(problem, mostEffort))
        .orElseGet(
            () ->
                giveUp(
                    new Exhausted(
                        Verdict.Unknown.BOUND,
                        "there is none within the bound of "
                            + bound()
                            + (bound() == 1 ? " state" : " states"))));
  }

  private Optional<Synthesis> decide(Problem problem, long mostEffort) {
    return new Contradictions(budget)
        .of(problem)
        .map(Synthesis.class::cast)
        .or(() -> solve(problem, mostEffort).map(pattern -> finished(pattern, problem)));
  }

  private Synthesis finished(Pattern.Written pattern, Problem problem) {
    if (!(pattern instanceof Pattern.Regular regular)) {
      return new Synthesis.FoundPushdown((Pattern.Stacked) pattern);
    }
    Transducer tidy = Tidy.of(regular.transducer(), problem, budget);
    if (!new Referee(problem, budget).refute(tidy).isEmpty()) {
      throw new IllegalStateException("minimising a pattern changed it");
    }
    return new Synthesis.Found(
        Exhausted.orEmpty(() -> Catalogue.recognise(tidy, problem.structure(), budget)),
        Optional.of(tidy));
  }

  private Optional<Pattern.Written> solve(Problem problem, long mostEffort) {
    List<Word> clique =
        Clique.of(new Candidates(problem, budget), Math.min(bound(), MOST_STATES) + 1, budget);
    ruledOut.set(Math.max(0, clique.size() - 1));
    if (clique.size() > bound()) {
      return Optional.empty();
    }
    Lanes search = new Lanes(problem, clique, bound(), budget);
    Race<Pattern.Written> race =
        new Race<Pattern.Written>(mostEffort, budget.threads())
            .add(regular(search.exhaustive(ruledOut::set)))
            .add(regular(search.scout(Math.max(1, hint.map(Goal.Sizes::least).orElse(1)))))
            .add(regular(search.cases()));
    if (options.engine() == SynthesisOptions.Engine.AUTO) {
      race.add(regular(search.positions(limit())));
      if (options.mostStates().isEmpty() && reserve.isEmpty() && PushdownLane.appliesTo(problem)) {
        race.add(new PushdownLane(problem, budget)::bySeats, SEATS_HANDICAP);
        race.add(new PushdownLane(problem, budget)::byStates, STATES_HANDICAP);
      }
    }
    return race.run();
  }

  private static Race.Lane<Pattern.Written> regular(Race.Lane<Transducer> lane) {
    return effort -> lane.run(effort).map(found -> new Pattern.Regular("Found", found));
  }

  /** The most states that an answer may have. */
  private int limit() {
    return options.mostStates().orElse(Integer.MAX_VALUE);
  }

  /** The most states that the solver tries. */
  private int bound() {
    return options.mostStates().orElse(Math.max(MOST_STATES, hint.map(Goal.Sizes::most).orElse(0)));
  }

  /** A pattern without a transducer is within no bound on states. */
  private Optional<LibrarySearch.Match> usableReserve() {
    return reserve.filter(match -> options.mostStates().isEmpty());
  }

  private Synthesis giveUp(Exhausted cause) {
    return usableReserve()
        .map(Synthesizer::found)
        .orElseGet(
            () ->
                new Synthesis.NotFound(
                    cause, libraryTried, ruledOut.get(), reserve.map(LibrarySearch.Match::name)));
  }

  private static Synthesis found(LibrarySearch.Match match) {
    return new Synthesis.Found(Optional.of(match.name()), match.transducer());
  }
}
