package dev.frieze.synthesis;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Word;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Invariant;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Generated;
import dev.frieze.oracle.OneLength;
import dev.frieze.synthesis.safety.Fixpoints;
import dev.frieze.synthesis.safety.Safety;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FixpointsTest {
  private static final int LONGEST = 7;

  @Property(seed = "31", tries = 400)
  void agreesWithSearchingEachInstance(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    WordSystem system = generated.system();
    Automaton initial =
        Languages.intersection(system.initial().orElseThrow(), system.valid()).build(BUDGET);
    Automaton bad =
        Languages.difference(
                new Invariant("i", generated.language(3), true, Generated.NOWHERE)
                    .bad(system.valid(), BUDGET),
                initial)
            .build(BUDGET);
    Optional<List<Integer>> expected =
        IntStream.rangeClosed(0, LONGEST)
            .boxed()
            .flatMap(
                n ->
                    distance(new OneLength(system, n), initial, bad)
                        .map(steps -> List.of(n, steps))
                        .stream())
            .findFirst();

    Safety safety;
    try {
      safety = Fixpoints.decide(initial, bad, system.steps(BUDGET), BUDGET);
    } catch (Exhausted unknown) {
      assertThat(expected).isEmpty();
      return;
    }

    Optional<List<Word>> run =
        safety instanceof Safety.Unsafe unsafe ? Optional.of(unsafe.run()) : Optional.empty();
    assertThat(
            run.map(words -> List.of(words.get(0).length(), words.size() - 1))
                .filter(found -> found.get(0) <= LONGEST))
        .isEqualTo(expected);
    run.ifPresent(
        words -> {
          OneLength instance = new OneLength(system, words.get(0).length());
          assertThat(
                  Brute.accepts(initial, words.get(0))
                      && Brute.accepts(bad, words.get(words.size() - 1)))
              .isTrue();
          assertThat(IntStream.range(1, words.size()))
              .allMatch(i -> instance.successors(words.get(i - 1)).contains(words.get(i)));
        });
  }

  private static Optional<Integer> distance(OneLength instance, Automaton initial, Automaton bad) {
    Set<Word> seen =
        instance.valid().stream()
            .filter(word -> Brute.accepts(initial, word))
            .collect(Collectors.toSet());
    for (int steps = 0; ; steps++) {
      if (seen.stream().anyMatch(word -> Brute.accepts(bad, word))) {
        return Optional.of(steps);
      }
      if (!seen.addAll(
          seen.stream().flatMap(word -> instance.successors(word).stream()).toList())) {
        return Optional.empty();
      }
    }
  }
}
