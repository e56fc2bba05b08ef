package dev.frieze.synthesis;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Budget;
import dev.frieze.model.Condition;
import dev.frieze.model.Pattern;
import dev.frieze.model.Requirement;
import dev.frieze.symmetry.Library;
import dev.frieze.synthesis.goal.Candidates;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.goal.Fold;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.goal.Referee;
import dev.frieze.synthesis.goal.Tidy;
import dev.frieze.synthesis.guess.RewritingGuesser;
import dev.frieze.synthesis.guess.Thoroughness;
import dev.frieze.synthesis.guess.TransducerGuesser;
import dev.frieze.synthesis.race.Race;
import dev.frieze.synthesis.race.SizeSearch;
import dev.frieze.synthesis.sat.Effort;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One search for a height-unambiguous pushdown that pushes on the first half of a word and pops on
 * the second.
 */
final class PushdownLane {
  private static final int LONGEST_PREFIX = 2;
  private static final int MOST_STATES = 16;

  /** All whose margin and period add up to six at most. */
  private static final int SEATINGS = 21;

  /** A sketch on folded words has a variable for each four letters, and any other for each two. */
  private static final int MOST_FOLDED_LETTERS = 4;

  private static final int MOST_LETTERS = 32;

  private final Problem problem;
  private final Budget budget;
  private Optional<Pattern.Written> found = Optional.empty();

  PushdownLane(Problem problem, Budget budget) {
    this.problem = problem;
    // Its candidates are not patterns on the system's words, so they are not for showing.
    this.budget = budget.reportingTo(guess -> {});
  }

  /** Whether the goal is one that folding can state. */
  static boolean appliesTo(Problem problem) {
    return problem.letters() <= MOST_LETTERS
        && problem.requires(Condition.FUNCTION)
        && problem.requires(Condition.TOTAL)
        && problem.requirements().stream()
            .allMatch(
                requirement ->
                    requirement instanceof Requirement.Instance
                        || (requirement instanceof Condition condition
                            && Condition.SYMMETRY.contains(condition)));
  }

  /** A reflection, and then renamings that depend on the position. */
  Optional<Pattern.Written> bySeats(Effort effort) {
    Allowance metered = Race.metered(effort, budget);
    Candidates candidates = new Candidates(problem, metered);
    List<SizeSearch> searches = new ArrayList<>();
    for (Fold fold : folds()) {
      SizeSearch.Guessers guessers =
          (rank, formula) ->
              RewritingGuesser.ofRenamings(candidates, fold.fixed(), rank, formula, metered);
      searches.add(new SizeSearch(guessers, verifier(fold, metered), 1, SEATINGS, effort, budget));
    }
    return SizeSearch.scout(searches).flatMap(last -> found);
  }

  /** A reflection and then any transducer, or any transducer on folded words. */
  Optional<Pattern.Written> byStates(Effort effort) {
    Allowance metered = Race.metered(effort, budget);
    Candidates candidates = new Candidates(problem, metered);
    List<SizeSearch> searches = new ArrayList<>();
    for (Fold fold : folds()) {
      SizeSearch.Guessers guessers =
          (states, formula) ->
              RewritingGuesser.ofTransducers(candidates, fold.fixed(), states, formula, metered);
      searches.add(
          new SizeSearch(guessers, verifier(fold, metered), 1, MOST_STATES, effort, budget));
      if (problem.letters() <= MOST_FOLDED_LETTERS && fold.fixed() < LONGEST_PREFIX) {
        searches.add(folded(fold, effort));
      }
    }
    return SizeSearch.scout(searches).flatMap(last -> found);
  }

  private List<Fold> folds() {
    return IntStream.rangeClosed(0, LONGEST_PREFIX)
        .mapToObj(fixed -> new Fold(problem.letters(), fixed))
        .toList();
  }

  /** Refutes a transducer that is to follow the reflection. */
  private Function<Transducer, List<Counterexample>> verifier(Fold fold, Allowance metered) {
    Referee referee = new Referee(problem, metered);
    Pattern reflection = new Pattern.Permutation(Pattern.Shape.REFLECTION, 1).fixing(fold.fixed());
    return rewriting -> {
      List<Counterexample> refutations =
          referee.violations(
              new Pattern.Chain(List.of(reflection, new Pattern.Regular("rewriting", rewriting))));
      if (refutations.isEmpty()) {
        refutations =
            referee.known(word -> rewriting.apply(Library.apply(reflection, word), metered));
      }
      if (!refutations.isEmpty()) {
        return refutations;
      }
      Transducer folded = fold.reflectionThen(rewriting, metered);
      return problem.moves(folded, fold.of(problem.movable(), metered), metered)
          ? confirm(fold, folded, metered)
          : List.of(new Counterexample.Trivial());
    };
  }

  private SizeSearch folded(Fold fold, Effort effort) {
    Allowance metered = Race.metered(effort, budget);
    Problem folded = fold.of(problem, metered).deterministic(metered);
    Candidates candidates = new Candidates(folded, metered);
    Referee referee = new Referee(folded, metered);
    Function<Transducer, List<Counterexample>> verifier =
        candidate -> {
          List<Counterexample> refutations = referee.refute(candidate);
          return refutations.isEmpty()
              ? confirm(fold, Tidy.of(candidate, folded, metered), metered)
              : refutations;
        };
    SizeSearch.Guessers guessers =
        (states, formula) ->
            new TransducerGuesser(
                candidates, List.of(), states, Thoroughness.QUICK, formula, metered);
    return new SizeSearch(guessers, verifier, 1, MOST_STATES, effort, budget);
  }

  /** Verifies the pushdown itself on the system's own words, as if a user had written it. */
  private List<Counterexample> confirm(Fold fold, Transducer folded, Allowance allowance) {
    Pattern.Stacked pushdown = fold.unfold("Found", folded, allowance);
    boolean meetsInstances =
        problem.all(Requirement.Instance.class).stream()
            .allMatch(pair -> folded.relates(fold.of(pair.input()), fold.of(pair.output())));
    if (!pushdown.unambiguous()
        || !meetsInstances
        || new Referee(problem, allowance).violation(pushdown).isPresent()) {
      throw new IllegalStateException("unfolding a pattern changed it");
    }
    found = Optional.of(pushdown);
    return List.of();
  }
}
