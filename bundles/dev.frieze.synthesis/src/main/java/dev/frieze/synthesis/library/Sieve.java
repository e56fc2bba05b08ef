package dev.frieze.synthesis.library;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import dev.frieze.model.Pattern;
import dev.frieze.model.Requirement;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.Violation;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.goal.Referee;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Tries a pattern of the library on sample words. Most patterns fail on one, which costs far less
 * to see than the verifier's search or the pattern's transducer.
 */
final class Sieve {
  private static final int LONGEST = Catalogue.LONGEST_PREFIX + 3 * Catalogue.LONGEST_BLOCK;
  private static final int PER_LENGTH = 16;

  private final Problem problem;
  private final Allowance allowance;
  private final List<Word> steps;
  private final List<Word> words;

  Sieve(Problem problem, Allowance allowance) {
    Structure structure = problem.structure();
    this.problem = problem;
    this.allowance = allowance;
    this.steps =
        problem.requires(Condition.HOMOMORPHISM)
            ? Samples.scattered(structure.steps().pairs(), LONGEST, PER_LENGTH)
            : List.of();
    this.words =
        problem.all(Requirement.Forbidden.class).isEmpty()
            ? List.of()
            : Samples.scattered(structure.valid(), LONGEST, PER_LENGTH);
  }

  /**
   * A valid word or a step that the pattern loses. Nothing means that it loses none, at any length.
   */
  Optional<Violation> violation(Pattern pattern) {
    for (Word step : steps) {
      Word image =
          Word.zip(Library.apply(pattern, step.input()), Library.apply(pattern, step.output()));
      if (!problem.structure().steps().pairs().accepts(image)) {
        return Optional.of(new Violation.BreaksStep(step, image));
      }
    }
    return new Referee(problem, allowance).violation(pattern);
  }

  /** Whether it meets the instances and generators, and uses no forbidden pair on the samples. */
  boolean passes(Named name) {
    return problem.all(Requirement.Instance.class).stream()
            .allMatch(instance -> name.relates(instance.input(), instance.output()))
        && problem.all(Requirement.Generator.class).stream()
            .allMatch(
                generator ->
                    Samples.spanning(problem.structure().valid(), generator.length(), allowance)
                        .stream()
                        .allMatch(word -> name.relates(word, generator.apply(word))))
        && words.stream()
            .flatMapToInt(
                word ->
                    Arrays.stream(Word.zip(word, Library.apply(name.pattern(), word)).toArray()))
            .allMatch(pair -> problem.allows(name.inverse() ? Pairs.flip(pair) : pair));
  }

  /** Whether passing settles the requirements. Those on letters need the pattern's transducer. */
  boolean isDecisive() {
    return problem.all(Requirement.Forbidden.class).isEmpty()
        && problem.all(Requirement.Bounded.class).isEmpty();
  }
}
