package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Reachability;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Budget;
import dev.frieze.model.Proof;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.goal.Referee;
import dev.frieze.synthesis.guess.AbstractionGuesser;
import dev.frieze.synthesis.race.Race;
import dev.frieze.synthesis.race.SizeSearch;
import dev.frieze.synthesis.sat.Effort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Synthesises a finite existential abstraction, by the loop that finds symmetries: the candidate
 * need not be injective or surjective, but its abstract system must be finite and safe.
 */
final class Abstractions {
  private static final int MOST_STATES = 24;
  private static final int PADDINGS_TRIED = 4;

  private Abstractions() {}

  static Optional<Proof> search(Question question, Effort effort, Budget budget) {
    Allowance metered = Race.metered(effort, budget);
    Structure structure = question.structure();
    Automaton valid = structure.valid().minimal(metered);
    List<SizeSearch> searches = new ArrayList<>();
    List<Proof> found = new ArrayList<>();
    for (int padding : paddings(question)) {
      Function<Transducer, List<Counterexample>> verifier =
          map -> {
            Proof.Abstraction candidate = new Proof.Abstraction(map, List.of(padding));
            List<Counterexample> refutations = refute(question, candidate, metered);
            if (refutations.isEmpty()) {
              found.add(new Proof.Abstraction(map.minimal(metered), candidate.padding()));
            }
            return refutations;
          };
      SizeSearch.Guessers guessers =
          (states, formula) ->
              new AbstractionGuesser(valid, question.letters(), padding, states, formula, metered);
      searches.add(new SizeSearch(guessers, verifier, 1, MOST_STATES, effort, budget));
    }
    return SizeSearch.scout(searches).map(map -> found.get(0));
  }

  /** The guesser sees to it that a candidate is a function, and that its range is finite. */
  private static List<Counterexample> refute(
      Question question, Proof.Abstraction candidate, Allowance allowance) {
    List<Counterexample> found = new ArrayList<>();
    Inclusion.witnesses(
            question.structure().valid().machine(),
            candidate.map().domain().build(allowance),
            Referee.SEVERAL,
            allowance)
        .forEach(word -> found.add(new Counterexample.Domain(word)));
    new AbstractSystem(question, candidate, allowance).explore().ifPresent(found::add);
    return found;
  }

  /** A letter that fills the initial words says the least, so such letters come first. */
  private static List<Integer> paddings(Question question) {
    return IntStream.range(0, question.letters())
        .boxed()
        .sorted(
            Comparator.comparing(
                letter ->
                    !Reachability.repeatsWithoutBound(
                        question.initial(), other -> other == letter)))
        .limit(PADDINGS_TRIED)
        .toList();
  }
}
