package dev.frieze.synthesis;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Goal;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.OneLength;
import dev.frieze.symmetry.Structure;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** Runs synthesis, and holds its answers against brute force. */
final class Answers {
  private Answers() {}

  static Synthesis search(WordSystem system, Goal goal, SynthesisOptions options, Budget budget) {
    return Synthesizer.run(
        Structure.of(system, BUDGET), goal, options, budget.within(Duration.ofMinutes(5)));
  }

  static WordSystem read(Source source) {
    Reading reading = Models.read(source, BUDGET);
    return (WordSystem)
        reading.system().orElseThrow(() -> new AssertionError(reading.diagnostics()));
  }

  static List<OneLength> instances(WordSystem system, int longest) {
    return IntStream.rangeClosed(0, longest)
        .mapToObj(length -> new OneLength(system, length))
        .toList();
  }

  static boolean meets(Transducer pattern, Goal goal, List<OneLength> instances) {
    return instances.stream()
        .allMatch(
            instance -> instance.meets(word -> Brute.images(pattern, word), goal.requirements()));
  }

  static boolean moves(Transducer pattern, Collection<Word> words) {
    return words.stream()
        .anyMatch(
            word -> Brute.images(pattern, word).stream().anyMatch(image -> !image.equals(word)));
  }

  /**
   * The transducer of an answer, which must be minimal, meet its goal and move long active words.
   */
  static Transducer confirmed(Synthesis synthesis, WordSystem system, Goal goal, int longest) {
    assertThat(synthesis).isInstanceOf(Synthesis.Found.class);
    Transducer pattern = ((Synthesis.Found) synthesis).transducer().orElseThrow();
    List<OneLength> instances = instances(system, longest);
    assertThat(meets(pattern, goal, instances)).as("meets the goal").isTrue();
    assertThat(instances.subList(longest - 1, longest + 1))
        .as("is non-trivial")
        .anyMatch(instance -> moves(pattern, instance.active()));
    assertThat(pattern.minimal(BUDGET).states()).isEqualTo(pattern.states());
    return pattern;
  }
}
