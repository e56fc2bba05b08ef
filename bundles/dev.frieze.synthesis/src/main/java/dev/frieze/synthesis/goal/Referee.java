package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import dev.frieze.model.Pattern;
import dev.frieze.model.Requirement;
import dev.frieze.symmetry.Checks;
import dev.frieze.symmetry.Violation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Verifies candidates against a problem. Nothing is shown to the user that has not passed here. */
public final class Referee {
  /** How many counterexamples each check gives in one round. */
  public static final Extent SEVERAL = new Extent(3, Extent.ANY_LENGTH);

  private final Problem problem;
  private final Allowance allowance;

  public Referee(Problem problem, Allowance allowance) {
    this.problem = problem;
    this.allowance = allowance;
  }

  /** Short counterexamples to a candidate; none exactly when it meets every requirement. */
  public List<Counterexample> refute(Transducer candidate) {
    Transducer onValid = candidate.from(problem.structure().valid(), allowance);
    List<Counterexample> found = new ArrayList<>(unmet(onValid));
    found.addAll(violations(Checks.of(onValid, problem.structure(), allowance)));
    if (found.isEmpty() && problem.requires(Condition.COUNTS)) {
      found.addAll(miscounted(onValid));
    }
    if (found.isEmpty() && problem.requires(Condition.PERMUTATION)) {
      FixedPermutation.conflict(onValid, allowance).ifPresent(found::add);
    }
    if (found.isEmpty()) {
      asAWhole(onValid).ifPresent(found::add);
    }
    return found.isEmpty() ? known(word -> onValid.apply(word, allowance)) : found;
  }

  /** Short counterexamples to the conditions of a symmetry, as far as the problem has them. */
  public List<Counterexample> violations(Pattern pattern) {
    return violations(Checks.of(pattern, problem.structure(), allowance));
  }

  private List<Counterexample> violations(Checks checks) {
    List<Counterexample> found = new ArrayList<>();
    for (Checks.Check check : checks()) {
      checks.violations(check, SEVERAL).forEach(violation -> found.add(of(violation)));
    }
    return found;
  }

  /** A counterexample if a new symmetry is wanted and this one is not. */
  public List<Counterexample> known(UnaryOperator<Word> symmetry) {
    return problem
        .novelty()
        .disproof(symmetry)
        .<Counterexample>map(Counterexample.Known::new)
        .stream()
        .toList();
  }

  /** Some violation by a pattern of the library, on the verifier's shortcuts. */
  public Optional<Violation> violation(Pattern pattern) {
    Checks checks = Checks.of(pattern, problem.structure(), allowance);
    return checks().stream()
        .flatMap(check -> checks.violations(check, Extent.ANY).stream())
        .findFirst();
  }

  /**
   * Whether a pattern of the library that has no {@link #violation} meets the rest of the goal.
   * Where the goal asks for a permutation or for counts, the pattern must rename nothing.
   */
  public boolean admits(Transducer pattern) {
    Transducer onValid = pattern.from(problem.structure().valid(), allowance);
    return unmet(onValid).isEmpty() && asAWhole(onValid).isEmpty();
  }

  private List<Checks.Check> checks() {
    return Arrays.stream(Checks.Check.values())
        .filter(
            check ->
                switch (check) {
                  case FUNCTION -> problem.requires(Condition.FUNCTION);
                  case TOTAL -> problem.requires(Condition.TOTAL);
                  case VALID -> true;
                  case INJECTIVE -> problem.requires(Condition.INJECTIVE);
                  case SURJECTIVE -> problem.requires(Condition.SURJECTIVE);
                  case STEPS -> problem.requires(Condition.HOMOMORPHISM);
                })
        .toList();
  }

  private static Counterexample of(Violation violation) {
    if (violation instanceof Violation.NotFunction split) {
      return conflict(Word.zip(split.word(), split.image()), Word.zip(split.word(), split.other()));
    }
    if (violation instanceof Violation.LeavesValid lost) {
      return conflict(Word.zip(lost.word(), lost.image()));
    }
    if (violation instanceof Violation.NotInjective merge) {
      return conflict(
          Word.zip(merge.word(), merge.image()), Word.zip(merge.other(), merge.image()));
    }
    if (violation instanceof Violation.BreaksStep step) {
      return conflict(
          Word.zip(step.word().input(), step.image().input()),
          Word.zip(step.word().output(), step.image().output()));
    }
    return violation instanceof Violation.NotTotal
        ? new Counterexample.Domain(violation.word())
        : new Counterexample.Range(violation.word());
  }

  private static Counterexample conflict(Word... pairs) {
    return new Counterexample.Conflict(List.of(pairs));
  }

  /** Counterexamples to the instances, generators and forbidden pairs. */
  private List<Counterexample> unmet(Transducer onValid) {
    List<Counterexample> found = new ArrayList<>();
    for (Requirement.Instance instance : problem.all(Requirement.Instance.class)) {
      if (!onValid.relates(instance.input(), instance.output())) {
        found.add(new Counterexample.Domain(instance.input()));
      }
    }
    for (Requirement.Generator generator : problem.all(Requirement.Generator.class)) {
      Transducer layer =
          new Transducer(Languages.ofLength(onValid.pairs(), generator.length(), allowance));
      Inclusion.witnesses(
              Languages.ofLength(problem.structure().valid(), generator.length(), allowance)
                  .machine(),
              layer.domain().build(allowance),
              SEVERAL,
              allowance)
          .forEach(word -> found.add(new Counterexample.Domain(word)));
      found.addAll(failing(layer, pair -> generator.apply(pair.input()).equals(pair.output())));
    }
    if (!problem.all(Requirement.Forbidden.class).isEmpty()) {
      Inclusion.shortest(
              Languages.containing(onValid.pairs(), pair -> !problem.allows(pair)), allowance)
          .ifPresent(pair -> found.add(conflict(pair)));
    }
    return found;
  }

  private List<Counterexample> miscounted(Transducer onValid) {
    return failing(onValid, pair -> pair.input().sorted().equals(pair.output().sorted()));
  }

  /** Pairs that break a property. It must be linear, so that the spanning words decide it. */
  private List<Counterexample> failing(Transducer relation, Predicate<Word> linear) {
    return Samples.spanning(relation.pairs(), allowance).stream()
        .filter(linear.negate())
        .limit(SEVERAL.most())
        .map(Referee::conflict)
        .toList();
  }

  private Optional<Counterexample> asAWhole(Transducer onValid) {
    if (problem.isUnbounded(onValid)) {
      return Optional.of(new Counterexample.Unfit());
    }
    return problem.isMovedBy(onValid, allowance)
        ? Optional.empty()
        : Optional.of(new Counterexample.Trivial());
  }
}
