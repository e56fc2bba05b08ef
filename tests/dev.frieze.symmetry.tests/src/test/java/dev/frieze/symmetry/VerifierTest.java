package dev.frieze.symmetry;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.automata.pushdown.Heights;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.model.Action;
import dev.frieze.model.Condition;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Pattern;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Generated;
import dev.frieze.oracle.Meanings;
import dev.frieze.oracle.OneLength;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class VerifierTest {
  @Property(seed = "11", tries = 600)
  void libraryPatterns(@ForAll long seed) {
    Generated generated = new Generated(seed, 2 + (int) (seed & 1));
    agreesWithBruteForce(generated.system(), generated.permutation(), generated.below(3) == 0);
  }

  @Property(seed = "17", tries = 200)
  void manyActions(@ForAll long seed) {
    Generated generated = new Generated(seed, 2 + (int) (seed & 1));
    Pattern pattern = generated.below(5) == 0 ? generated.renaming() : generated.permutation();
    agreesWithBruteForce(generated.crowdedSystem(), pattern, false);
  }

  @Property(seed = "18", tries = 200)
  void actionByActionAgreesWithAllStepsTogether(@ForAll long seed) {
    Generated generated = new Generated(seed, 2 + (int) (seed & 1));
    WordSystem system = generated.crowdedSystem();
    Structure structure = Structure.of(system, BUDGET);
    Pattern pattern = generated.below(4) == 0 ? regular(generated) : generated.permutation();
    Mapping mapping = Mappings.exact(Link.members(Link.of(pattern)).get(0), structure, BUDGET);
    Automaton all = structure.steps().pairs();

    Optional<Mapping.Escape> escape =
        new Actions(system.actions(), system.valid()).escape(mapping, all, Extent.SHORTEST, BUDGET);

    assertThat(escape.map(found -> found.word().length()))
        .isEqualTo(
            mapping.escapes(all, all, Tracks.TWO, Extent.SHORTEST, BUDGET).stream()
                .findFirst()
                .map(found -> found.word().length()));
  }

  @Property(seed = "12", tries = 600)
  void transducers(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    agreesWithBruteForce(generated.system(), regular(generated), generated.below(3) == 0);
  }

  @Property(seed = "13", tries = 400)
  void pushdowns(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    agreesWithBruteForce(generated.system(), stacked(generated), false);
  }

  @Property(seed = "14", tries = 600)
  void chains(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    List<Supplier<Pattern>> kinds =
        List.of(
            generated::permutation,
            generated::permutation,
            generated::renaming,
            () -> regular(generated),
            () -> stacked(generated));
    Pattern first = kinds.get(generated.below(5)).get();
    Pattern next = kinds.get(generated.below(5)).get();
    Assume.that(!(isFull(first) && isFull(next)));
    agreesWithBruteForce(
        generated.system(),
        new Pattern.Chain(List.of(first, next)).fixing(generated.below(6) / 5),
        false);
  }

  @Property(seed = "15", tries = 300)
  void theGeneralRouteAgreesWithTheShortcutsAtAllLengths(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    WordSystem system = generated.system();
    Pattern pattern = generated.permutation();
    Optional<Transducer> transducer = Library.transducer(pattern, 2, BUDGET);
    Assume.that(transducer.isPresent());

    assertThat(failure(system, new Pattern.Regular("T", transducer.orElseThrow()), false))
        .isEqualTo(failure(system, pattern, false));
    Word word = generated.word(generated.below(9));
    assertThat(Brute.images(transducer.orElseThrow(), word))
        .containsExactly(Library.apply(pattern, word))
        .isEqualTo(Meanings.of(pattern, word.length()).get(0).apply(word));
  }

  @Property(seed = "16", tries = 300)
  void aSymmetryPreservesTheLanguagesThatItMapsIntoThemselves(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    WordSystem system = generated.system();
    Pattern pattern = generated.permutation();
    Automaton words = generated.language(2);
    Verifier verifier = new Verifier(system, Structure.of(system, BUDGET));
    Assume.that(!isFull(pattern) && verifier.refute(pattern, false, BUDGET).isEmpty());

    assertThat(verifier.preserves(pattern, words, BUDGET))
        .isEqualTo(
            Brute.wordsUpTo(2, 10).stream()
                .filter(word -> Brute.accepts(system.valid(), word) && Brute.accepts(words, word))
                .allMatch(
                    word ->
                        Meanings.of(pattern, word.length()).get(0).apply(word).stream()
                            .allMatch(image -> Brute.accepts(words, image))));
  }

  private static Pattern regular(Generated generated) {
    int states = 1 + generated.below(3);
    return new Pattern.Regular(
        "T", generated.below(2) == 0 ? generated.transducer(states) : generated.bijection(states));
  }

  private static Pattern stacked(Generated generated) {
    Pushdown pushdown = generated.below(5) == 0 ? generated.pushdown() : generated.mirror();
    return new Pattern.Stacked(
            "P", pushdown, List.of(), Heights.of(pushdown, BUDGET) instanceof Heights.Unambiguous)
        .fixing(generated.below(5) / 4);
  }

  private static boolean isFull(Pattern pattern) {
    return Link.of(pattern).get(0).is(Pattern.Shape.FULL);
  }

  private static Optional<Integer> failure(WordSystem system, Pattern pattern, boolean perAction) {
    return new Verifier(system, Structure.of(system, BUDGET))
        .refute(pattern, perAction, BUDGET)
        .map(found -> found.violation().length());
  }

  private static void agreesWithBruteForce(WordSystem system, Pattern pattern, boolean perAction) {
    int longest =
        Link.of(pattern).stream().anyMatch(link -> link.is(Pattern.Shape.FULL))
                || system.alphabet().size() > 2
            ? 4
            : 7;
    List<List<Action>> scopes =
        perAction ? system.actions().stream().map(List::of).toList() : List.of(system.actions());
    Optional<Integer> expected =
        IntStream.rangeClosed(0, longest)
            .boxed()
            .filter(
                n ->
                    scopes.stream()
                        .map(actions -> new OneLength(system, actions, n))
                        .anyMatch(
                            instance ->
                                Meanings.of(pattern, n).stream()
                                    .anyMatch(map -> !instance.meets(map, Condition.SYMMETRY))))
            .findFirst();
    Optional<Refutation> refutation;
    try {
      refutation =
          new Verifier(system, Structure.of(system, BUDGET)).refute(pattern, perAction, BUDGET);
    } catch (Exhausted unknown) {
      assertThat(unknown.reason()).isEqualTo(Verdict.Unknown.METHOD);
      assertThat(Link.of(pattern)).anyMatch(link -> !link.isBijection());
      return;
    }
    assertThat(refutation.map(found -> found.violation().length()).filter(n -> n <= longest))
        .isEqualTo(expected);
    refutation
        .filter(found -> found.violation().length() <= longest)
        .ifPresent(found -> isGenuine(system, found.member().orElse(pattern), found));
    Statistics.collect(refutation.isEmpty());
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 3));
  }

  private static void isGenuine(WordSystem system, Pattern pattern, Refutation refutation) {
    Violation violation = refutation.violation();
    OneLength instance =
        new OneLength(
            system, refutation.action().map(List::of).orElse(system.actions()), violation.length());
    Meanings.Relation map = Meanings.of(pattern, violation.length()).get(0);
    if (violation instanceof Violation.BreaksStep step) {
      assertThat(instance.successors(step.word().input())).contains(step.word().output());
      assertThat(map.apply(step.word().input())).contains(step.image().input());
      assertThat(map.apply(step.word().output())).contains(step.image().output());
      assertThat(instance.successors(step.image().input())).doesNotContain(step.image().output());
      return;
    }
    assertThat(instance.valid()).contains(violation.word());
    Set<Word> images = map.apply(violation.word());
    if (violation instanceof Violation.NotFunction split) {
      assertThat(images).containsAll(Set.of(split.image(), split.other()));
    } else if (violation instanceof Violation.NotInjective merge) {
      assertThat(instance.valid()).containsAll(Set.of(merge.word(), merge.other()));
      assertThat(List.of(images, map.apply(merge.other())))
          .allMatch(set -> set.contains(merge.image()));
    } else if (violation instanceof Violation.LeavesValid lost) {
      assertThat(images).contains(lost.image());
      assertThat(instance.valid()).doesNotContain(lost.image());
    } else if (violation instanceof Violation.NotTotal) {
      assertThat(images).isEmpty();
    } else {
      assertThat(instance.valid()).noneMatch(word -> map.apply(word).contains(violation.word()));
    }
  }
}
