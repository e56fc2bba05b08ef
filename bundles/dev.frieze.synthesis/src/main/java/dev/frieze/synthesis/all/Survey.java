package dev.frieze.synthesis.all;

import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.Condition;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.Synthesizer;
import dev.frieze.synthesis.goal.Novelty;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.race.Race;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds independent symmetries: first those of the library, then, while the largest of the small
 * instances have automorphisms left over, whatever the solver finds outside the group so far.
 */
public final class Survey {
  /** The instances that are compared, and how many of the largest show what is new. */
  private static final int MOST_INSTANCES = 8;

  private static final int DECISIVE = 2;
  private static final int LONGEST = 64;

  /** What is left over is often an accident of one length, so the solver is not waited for. */
  private static final long EFFORT = 1_000_000;

  private static final int MOST_FROM_SOLVER = 6;

  private final SynthesisOptions options;
  private final Budget budget;
  private final List<Pattern> patterns = new ArrayList<>();
  private final List<SmallInstance> instances = new ArrayList<>();
  private final List<BigInteger> orders = new ArrayList<>();
  private List<Inventory.Comparison> comparisons = List.of();

  private Survey(SynthesisOptions options, Budget budget) {
    this.options = options;
    this.budget = budget;
  }

  public static Inventory of(Structure structure, SynthesisOptions options, Budget budget) {
    Survey survey = new Survey(options, budget);
    Optional<Exhausted> cutShort = Optional.empty();
    try {
      survey.run(Problem.of(structure, List.copyOf(Condition.SYMMETRY), budget));
    } catch (Exhausted exhausted) {
      cutShort = Optional.of(exhausted);
    }
    return new Inventory(List.copyOf(survey.patterns), survey.comparisons, cutShort);
  }

  private void run(Problem problem) {

    if (options.engine() == SynthesisOptions.Engine.AUTO) {
      new LibrarySurvey(problem, patterns, budget).run();
    }
    measure(problem);
    for (int round = 0; round < MOST_FROM_SOLVER && isWorthSolving(); round++) {
      Optional<Pattern> next =
          Synthesizer.another(
              problem.demanding(novelty()),
              options,
              patterns.isEmpty() && !isRigid() ? Race.ANY_EFFORT : EFFORT,
              budget);
      if (next.isEmpty()) {
        return;
      }
      add(next.get());
    }
  }

  private void measure(Problem problem) {
    for (int length = 1; length <= LONGEST && instances.size() < MOST_INSTANCES; length++) {
      Optional<SmallInstance> instance = SmallInstance.of(problem, length, budget);
      if (instance.isEmpty()) {
        break;
      }
      if (instance.get().size() > 0) {
        orders.add(instance.get().automorphisms().order());
        instances.add(instance.get());
        comparisons =
            Stream.concat(comparisons.stream(), Stream.of(compare(instances.size() - 1))).toList();
      }
    }
  }

  private Inventory.Comparison compare(int number) {
    SmallInstance instance = instances.get(number);
    return new Inventory.Comparison(
        instance.length(),
        instance.size(),
        instance.group(patterns, budget).order(),
        orders.get(number));
  }

  private boolean isWorthSolving() {
    return patterns.isEmpty()
        || decisive(comparisons).stream().anyMatch(Inventory.Comparison::leavesOver);
  }

  /** Whether instances were measured, and none has a symmetry. */
  private boolean isRigid() {
    return !orders.isEmpty() && orders.stream().allMatch(BigInteger.ONE::equals);
  }

  private Novelty novelty() {
    List<SmallInstance> largest = decisive(instances);
    Span span = new Span(largest, patterns, budget);
    return symmetry -> {
      List<Word> pairs = new ArrayList<>();
      for (int i = 0; i < largest.size(); i++) {
        Permutation action = largest.get(i).action(symmetry);
        if (!span.group(i).contains(action)) {
          return Optional.empty();
        }
        pairs.addAll(largest.get(i).sample(action));
      }
      return patterns.isEmpty() ? Optional.empty() : Optional.of(pairs);
    };
  }

  /** Drops the earlier patterns that the new one helps to generate. */
  private void add(Pattern next) {
    List<Pattern> kept = new ArrayList<>(patterns);
    for (int i = kept.size() - 1; i >= 0; i--) {
      List<Pattern> others = new ArrayList<>(kept);
      Pattern earlier = others.remove(i);
      // One that the instances are too short to tell from the others was judged on longer words.
      boolean shows = new Span(instances, others, budget).isExtendedBy(earlier);
      others.add(next);
      if (shows && !new Span(instances, others, budget).isExtendedBy(earlier)) {
        kept.remove(i);
      }
    }
    comparisons = List.of();
    patterns.retainAll(kept);
    patterns.add(next);
    comparisons = IntStream.range(0, instances.size()).mapToObj(this::compare).toList();
  }

  private static <T> List<T> decisive(List<T> byLength) {
    return byLength.subList(Math.max(0, byLength.size() - DECISIVE), byLength.size());
  }
}
