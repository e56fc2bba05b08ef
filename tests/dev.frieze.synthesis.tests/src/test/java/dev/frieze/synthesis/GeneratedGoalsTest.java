package dev.frieze.synthesis;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Reachability;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import dev.frieze.model.Goal;
import dev.frieze.model.Requirement;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Generated;
import dev.frieze.oracle.OneLength;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.goal.Referee;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class GeneratedGoalsTest {
  private static final int LONGEST = 6;
  private static final List<Transducer> SMALL = transducersOfTwoStates();

  /**
   * What is found is right, and what is ruled out or called a contradiction has no small answer.
   */
  @Property(seed = "21", tries = 250)
  void agreesWithTryingEveryTransducerOfTwoStates(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    WordSystem system = generated.system();
    Goal goal = goal(generated);
    SynthesisOptions.Engine engine =
        generated.below(3) == 0 ? SynthesisOptions.Engine.AUTO : SynthesisOptions.Engine.SAT;
    List<OneLength> instances = Answers.instances(system, LONGEST);
    Problem problem = Problem.of(Structure.of(system, BUDGET), goal.requirements(), BUDGET);
    Referee referee = new Referee(problem, BUDGET);

    Synthesis synthesis =
        Answers.search(system, goal, new SynthesisOptions(engine, OptionalInt.of(2)), BUDGET);

    Statistics.collect(synthesis.getClass());
    Statistics.coverage(
        checker ->
            Stream.of(
                    Synthesis.Found.class, Synthesis.Contradiction.class, Synthesis.NotFound.class)
                .forEach(kind -> checker.check(kind).percentage(share -> share > 5)));
    if (synthesis instanceof Synthesis.Found found) {
      Transducer pattern = found.transducer().orElseThrow();
      assertThat(pattern.states()).isLessThanOrEqualTo(2);
      assertThat(Answers.meets(pattern, goal, instances)).isTrue();
      assertThat(Answers.moves(pattern, Brute.wordsUpTo(2, LONGEST + 2))).isTrue();
    } else {
      // Brute force sieves; the referee, which has its own test, speaks for the longer words.
      assertThat(
              SMALL.stream()
                  .filter(pattern -> Answers.meets(pattern, goal, instances.subList(0, 4))))
          .filteredOn(
              pattern ->
                  !Reachability.repeatsWithoutBound(
                      pattern.pairs(), pair -> problem.bounds(Pairs.output(pair))))
          .noneMatch(pattern -> referee.refute(pattern).isEmpty());
    }
  }

  @Property(seed = "24", tries = 60)
  void theEnginesAgreeOnWhetherThereIsAPattern(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    WordSystem system = generated.system();
    Goal goal = goal(generated);

    List<Synthesis> answers =
        Stream.of(SynthesisOptions.Engine.values())
            .map(
                engine ->
                    Answers.search(
                        system,
                        goal,
                        new SynthesisOptions(engine, OptionalInt.of(4)),
                        BUDGET.within(Duration.ofSeconds(2))))
            .toList();

    // Now and then, ruling out four states takes minutes.
    Assume.that(
        answers.stream()
            .noneMatch(
                answer ->
                    answer instanceof Synthesis.NotFound none
                        && none.cause().reason() == Verdict.Unknown.TIME));
    assertThat(answers.get(0)).hasSameClassAs(answers.get(1));
  }

  @Property(seed = "22", tries = 1500)
  void theRefereeRefutesWhatBruteForceRefutes(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    WordSystem system = generated.system();
    Goal goal = goal(generated);
    Transducer candidate =
        switch (generated.below(3)) {
          case 0 -> generated.transducer(1 + generated.below(3));
          case 1 -> generated.bijection(1 + generated.below(3));
          default ->
              Library.transducer(generated.permutation(), 2, BUDGET)
                  .orElseGet(() -> generated.bijection(1));
        };

    List<Counterexample> refutations =
        new Referee(Problem.of(Structure.of(system, BUDGET), goal.requirements(), BUDGET), BUDGET)
            .refute(candidate);

    OptionalInt shortest = refutations.stream().flatMapToInt(GeneratedGoalsTest::length).min();
    int longest = shortest.orElse(LONGEST);
    Assume.that(longest <= 10);
    assertThat(Answers.meets(candidate, goal, Answers.instances(system, longest)))
        .isEqualTo(shortest.isEmpty());
  }

  @Property(seed = "23", tries = 300)
  void aPatternIsTrivialUnlessItMovesLongActiveWords(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    WordSystem system = generated.system();
    Transducer pattern = generated.transducer(2);
    List<OneLength> late =
        IntStream.rangeClosed(7, 10).mapToObj(length -> new OneLength(system, length)).toList();
    Assume.that(late.stream().anyMatch(instance -> !instance.active().isEmpty()));

    assertThat(
            Problem.of(Structure.of(system, BUDGET), List.of(), BUDGET).isMovedBy(pattern, BUDGET))
        .isEqualTo(late.stream().anyMatch(instance -> Answers.moves(pattern, instance.active())));
  }

  private static IntStream length(Counterexample counterexample) {
    if (counterexample instanceof Counterexample.Conflict conflict) {
      return IntStream.of(conflict.pairs().get(0).length());
    }
    if (counterexample instanceof Counterexample.Domain domain) {
      return IntStream.of(domain.word().length());
    }
    return counterexample instanceof Counterexample.Range range
        ? IntStream.of(range.word().length())
        : IntStream.empty();
  }

  private static Goal goal(Generated generated) {
    List<Requirement> requirements = new ArrayList<>();
    int keep = 1 + generated.below(4);
    Condition.SYMMETRY.stream()
        .filter(condition -> generated.below(4) < keep)
        .forEach(requirements::add);
    int length = 1 + generated.below(3);
    List<Requirement> extras =
        List.of(
            Condition.COUNTS,
            Condition.PERMUTATION,
            new Requirement.Instance(generated.word(length), generated.word(length)),
            new Requirement.Instance(generated.word(length), generated.word(length)),
            new Requirement.Generator(
                2, generated.below(2) == 0 ? List.of() : List.of(List.of(0, 1))),
            new Requirement.Forbidden(generated.below(2), generated.below(2)),
            new Requirement.Bounded(generated.below(2)));
    extras.stream().filter(extra -> generated.below(7) == 0).forEach(requirements::add);
    return new Goal("G", requirements, Optional.empty(), Generated.NOWHERE);
  }

  /** Each edge of each state is absent or leads to one of the two; each state accepts or not. */
  private static List<Transducer> transducersOfTwoStates() {
    Map<List<Integer>, Transducer> distinct = new LinkedHashMap<>();
    for (Word edges : Brute.words(3, 8)) {
      for (int accepting : new int[] {1, 2, 3}) {
        Automaton pairs =
            Machine.of(
                    List.of(new int[1]),
                    state -> (accepting >> state[0] & 1) == 1,
                    (state, moves) ->
                        IntStream.range(0, 4)
                            .filter(i -> edges.at(4 * state[0] + i) < 2)
                            .forEach(
                                i -> moves.add(Pairs.of(i / 2, i % 2), edges.at(4 * state[0] + i))))
                .build(BUDGET);
        List<Integer> key = new ArrayList<>();
        for (int state = 0; state < pairs.states(); state++) {
          key.add(pairs.accepts(state) ? -1 : -2);
          pairs.forEachEdge(state, (pair, to) -> key.addAll(List.of(pair, to)));
        }
        distinct.putIfAbsent(key, new Transducer(pairs));
      }
    }
    return List.copyOf(distinct.values());
  }
}
