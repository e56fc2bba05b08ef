package dev.frieze.synthesis.safety;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Word;
import dev.frieze.model.Proof;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Generated;
import dev.frieze.oracle.OneLength;
import dev.frieze.symmetry.Structure;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Safety questions from a seed, and their answers by brute force. */
final class Questions {
  static final int LONGEST = 7;

  final Generated generated;
  final WordSystem system;
  final Question question;

  /** Most questions that are made at random are vacuous. Few of those are kept. */
  static Questions of(long seed) {
    for (int attempt = 0; ; attempt++) {
      Questions made = new Questions(31 * seed + attempt);
      if (made.generated.below(16) == 0 || Vacuity.proof(made.question, Brute.BUDGET).isEmpty()) {
        return made;
      }
    }
  }

  private Questions(long seed) {
    generated = new Generated(seed, 2);
    system = generated.system();
    Automaton initial =
        Languages.intersection(system.initial().orElseThrow(), system.valid()).build(Brute.BUDGET);
    Automaton forbidden =
        Languages.intersection(generated.language(3), system.valid()).build(Brute.BUDGET);
    question =
        new Question(
            Structure.of(system, Brute.BUDGET),
            initial,
            Languages.difference(forbidden, initial).build(Brute.BUDGET));
  }

  Optional<Flaw> flaw(Proof proof) {
    return new ProofChecker(system.actions(), question, Brute.BUDGET).flaw(proof);
  }

  /** The least length that has a run to a bad word, and the steps of a shortest one there. */
  Optional<List<Integer>> smallestCounterexample() {
    return IntStream.rangeClosed(0, LONGEST)
        .boxed()
        .flatMap(length -> distance(length).map(steps -> List.of(length, steps)).stream())
        .findFirst();
  }

  private Optional<Integer> distance(int length) {
    OneLength instance = new OneLength(system, length);
    Set<Word> seen =
        instance.valid().stream()
            .filter(word -> Brute.accepts(question.initial(), word))
            .collect(Collectors.toSet());
    for (int steps = 0; ; steps++) {
      if (seen.stream().anyMatch(word -> Brute.accepts(question.bad(), word))) {
        return Optional.of(steps);
      }
      if (!seen.addAll(
          seen.stream().flatMap(word -> instance.successors(word).stream()).toList())) {
        return Optional.empty();
      }
    }
  }
}
