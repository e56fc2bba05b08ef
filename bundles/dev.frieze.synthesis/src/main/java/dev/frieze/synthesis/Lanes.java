package dev.frieze.synthesis;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Reachability;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.Condition;
import dev.frieze.synthesis.goal.Candidates;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.goal.Hunches;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.goal.Referee;
import dev.frieze.synthesis.goal.Tidy;
import dev.frieze.synthesis.guess.Clique;
import dev.frieze.synthesis.guess.PositionGuesser;
import dev.frieze.synthesis.guess.Thoroughness;
import dev.frieze.synthesis.guess.TransducerGuesser;
import dev.frieze.synthesis.race.Race;
import dev.frieze.synthesis.race.SizeSearch;
import dev.frieze.synthesis.sat.Effort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** The searches that race on one problem. Each owns its solver and its caches. */
final class Lanes {
  private static final int MOST_MARKER_STATES = 24;

  /** A case is dropped if it needs this many states, or over twice as many as an earlier one. */
  private static final int LARGEST_CASE = 40;

  private final Problem problem;
  private final List<Word> clique;
  private final int mostStates;
  private final Budget budget;

  Lanes(Problem problem, List<Word> clique, int mostStates, Budget budget) {
    this.problem = problem;
    this.clique = clique;
    this.mostStates = mostStates;
    this.budget = budget;
  }

  /** Whole transducers, leaving no size unfinished. */
  Race.Lane<Transducer> exhaustive(IntConsumer ruledOut) {
    return effort ->
        transducers(problem, clique, Thoroughness.COMPLETE, 1, effort).exhaust(ruledOut);
  }

  /** Whole transducers, from a hinted size on, without waiting for the hard sizes. */
  Race.Lane<Transducer> scout(int hinted) {
    return effort ->
        SizeSearch.scout(List.of(transducers(problem, clique, Thoroughness.QUICK, hinted, effort)));
  }

  /** Whole transducers, case by case. The cases that promise the smallest come first. */
  Race.Lane<Transducer> cases() {
    return effort -> {
      Allowance metered = metered(effort);
      List<SizeSearch> cases = new ArrayList<>();
      int promising = LARGEST_CASE;
      for (Problem hunch : Hunches.of(problem, metered)) {
        List<Word> apart = Clique.of(new Candidates(hunch, metered), promising, metered);
        if (apart.size() < promising) {
          cases.add(transducers(hunch, apart, Thoroughness.QUICK, 1, effort));
          promising = Math.min(promising, 2 * apart.size() + 1);
        }
      }
      cases.sort(Comparator.comparingInt(SizeSearch::open));
      return SizeSearch.scout(cases);
    };
  }

  /**
   * Permutations of positions.
   *
   * @param limit on the states of the lifted transducer, which may be far above the solver's reach
   */
  Race.Lane<Transducer> positions(int limit) {
    return effort -> {
      Automaton valid = problem.structure().valid();
      if (Reachability.repeatsWithoutBound(valid, problem::bounds)) {
        return Optional.empty();
      }
      Allowance metered = metered(effort);
      Problem permuting =
          problem.requiring(
              Stream.concat(
                      problem.requirements().stream(),
                      Stream.of(Condition.PERMUTATION, Condition.TOTAL))
                  .toList());
      Candidates candidates = new Candidates(permuting, metered);
      Referee referee = new Referee(permuting, metered);
      Function<Transducer, List<Counterexample>> verifier =
          lifted -> {
            List<Counterexample> refutations = referee.refute(lifted);
            return refutations.isEmpty() && Tidy.of(lifted, problem, metered).states() > limit
                ? List.of(new Counterexample.Unfit())
                : refutations;
          };
      SizeSearch.Guessers guessers =
          (states, formula) -> new PositionGuesser(candidates, states, formula, metered);
      return SizeSearch.scout(
          List.of(new SizeSearch(guessers, verifier, 2, MOST_MARKER_STATES, effort, budget)));
    };
  }

  private SizeSearch transducers(
      Problem wanted, List<Word> apart, Thoroughness thoroughness, int least, Effort effort) {
    Allowance metered = metered(effort);
    Candidates candidates = new Candidates(wanted, metered);
    SizeSearch.Guessers guessers =
        (states, formula) ->
            new TransducerGuesser(candidates, apart, states, thoroughness, formula, metered);
    return new SizeSearch(
        guessers,
        new Referee(wanted, metered)::refute,
        Math.max(least, apart.size()),
        mostStates,
        effort,
        budget);
  }

  private Allowance metered(Effort effort) {
    return Race.metered(effort, budget);
  }
}
