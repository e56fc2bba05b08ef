package dev.frieze.synthesis;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Endings;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Reachability;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.Condition;
import dev.frieze.model.Requirement;
import dev.frieze.synthesis.goal.Candidates;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.guess.Images;
import dev.frieze.synthesis.sat.Effort;
import dev.frieze.synthesis.sat.Formula;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds requirements that no pattern meets together, by arguments that need no transducer. */
final class Contradictions {
  /**
   * How many of the least lengths with valid words are examined when letter pairs are forbidden.
   */
  private static final int SHORT = 3;

  private static final long EFFORT = 5_000_000;

  private final Budget budget;

  Contradictions(Budget budget) {
    this.budget = budget;
  }

  /** A contradiction from which no requirement can be dropped, as far as these arguments tell. */
  Optional<Synthesis.Contradiction> of(Problem problem) {
    Optional<Synthesis.Contradiction> found = clash(problem);
    for (int chunk = Integer.highestOneBit(problem.requirements().size());
        found.isPresent() && chunk > 0;
        chunk /= 2) {
      for (int end = found.get().requirements().size(); end > 0; end -= chunk) {
        Synthesis.Clash clash = found.get().clash();
        List<Requirement> fewer = new ArrayList<>(found.get().requirements());
        fewer.subList(Math.max(0, end - chunk), end).clear();
        Optional<Synthesis.Contradiction> smaller =
            clash(problem.requiring(fewer)).filter(still -> still.clash() == clash);
        found = smaller.isPresent() ? smaller : found;
      }
    }
    return found;
  }

  private Optional<Synthesis.Contradiction> clash(Problem problem) {
    Candidates candidates = new Candidates(problem, budget);
    List<Requirement> requirements = problem.requirements();
    OptionalInt length =
        IntStream.concat(
                stranded(candidates),
                lengths(problem).filter(n -> isInfeasible(candidates, n)).limit(1))
            .min();
    if (length.isPresent()) {
      return Optional.of(
          new Synthesis.Contradiction(requirements, Synthesis.Clash.AT_LENGTH, length));
    }
    Optional<Synthesis.Clash> clash =
        isUnbounded(candidates)
            ? Optional.of(Synthesis.Clash.UNBOUNDED)
            : isTrivial(candidates) ? Optional.of(Synthesis.Clash.TRIVIAL) : Optional.empty();
    return clash.map(kind -> new Synthesis.Contradiction(requirements, kind, length));
  }

  /** The lengths of words that the allowed letter pairs leave with no image, or with no source. */
  private IntStream stranded(Candidates candidates) {
    Problem problem = candidates.problem();
    Machine valid = problem.structure().valid().machine();
    return Stream.of(Condition.TOTAL, Condition.SURJECTIVE)
        .filter(problem::requires)
        .map(
            condition ->
                condition == Condition.TOTAL
                    ? candidates.allowed().domain()
                    : candidates.allowed().range())
        .flatMap(covered -> Inclusion.witness(valid, covered.build(budget), budget).stream())
        .mapToInt(Word::length);
  }

  private IntStream lengths(Problem problem) {
    Automaton valid = problem.structure().valid();
    boolean restricted = !problem.all(Requirement.Forbidden.class).isEmpty();
    return IntStream.concat(
            Endings.lengths(valid, budget).filter(n -> n > 0).limit(restricted ? SHORT : 0),
            IntStream.concat(
                problem.all(Requirement.Instance.class).stream()
                    .mapToInt(instance -> instance.input().length()),
                problem.all(Requirement.Generator.class).stream()
                    .mapToInt(Requirement.Generator::length)))
        .distinct()
        .sorted();
  }

  /** Whether the solver shows that the sample words of a length cannot be given images. */
  private boolean isInfeasible(Candidates candidates, int length) {
    try {
      Formula formula = new Formula(Effort.FREE.upTo(EFFORT), budget);
      Images images =
          new Images(candidates, formula, formula::permutation, Images.Listener.NONE, budget);
      Set<Images.Sample> samples = new LinkedHashSet<>();
      candidates.forced().stream()
          .filter(pair -> pair.length() == length)
          .forEach(pair -> samples.add(images.force(pair)));
      if (candidates.problem().requires(Condition.TOTAL)) {
        candidates.words(length).forEach(word -> samples.add(images.of(word)));
      }
      images.relateAll(List.copyOf(samples));
      return !formula.solve();
    } catch (Effort.Spent spent) {
      return false;
    }
  }

  private boolean isUnbounded(Candidates candidates) {
    Problem problem = candidates.problem();
    Automaton valid = problem.structure().valid();
    boolean keepsEvery =
        problem.requires(Condition.SURJECTIVE)
            || (problem.requires(Condition.TOTAL) && problem.requires(Condition.COUNTS));
    if (keepsEvery) {
      return Reachability.repeatsWithoutBound(valid, problem::bounds);
    }
    IntSet free =
        new IntOpenHashSet(
            Arrays.stream(problem.pairs())
                .filter(pair -> !problem.bounds(Pairs.output(pair)))
                .map(Pairs::input)
                .toArray());
    return problem.requires(Condition.TOTAL)
        && Reachability.repeatsWithoutBound(valid, letter -> !free.contains(letter));
  }

  /**
   * A bijection, or a pattern that keeps counts, uses only letter pairs that lie on cycles of
   * pairs.
   */
  private boolean isTrivial(Candidates candidates) {
    Problem problem = candidates.problem();
    Transducer usable = candidates.allowed();
    if (problem.requiresBijection() || problem.requires(Condition.COUNTS)) {
      IntPredicate cyclic = onCycles(problem);
      usable =
          new Transducer(
              usable.pairs().relabel(pair -> cyclic.test(pair) ? pair : -1).build(budget));
    }
    return !problem.isMovedBy(usable, budget);
  }

  private static IntPredicate onCycles(Problem problem) {
    BitSet[] reaches = Stream.generate(BitSet::new).limit(problem.letters()).toArray(BitSet[]::new);
    for (int pair : problem.pairs()) {
      reaches[Pairs.input(pair)].set(Pairs.output(pair));
    }
    for (int via = 0; via < reaches.length; via++) {
      for (BitSet from : reaches) {
        if (from.get(via)) {
          from.or(reaches[via]);
        }
      }
    }
    return pair -> reaches[Pairs.output(pair)].get(Pairs.input(pair));
  }
}
