package dev.frieze.automata;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Generated;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AutomatonTest {
  private static final List<Word> WORDS = Brute.wordsUpTo(2, 8);

  @Property(seed = "1", tries = 300)
  void minimalKeepsTheLanguageWithOneStateForEachResidual(@ForAll long seed) {
    Automaton automaton = new Generated(seed, 2).language(3);
    Automaton minimal = automaton.minimal(BUDGET);

    assertThat(minimal.isDeterministic()).isTrue();
    assertThat(words(minimal)).isEqualTo(words(automaton));
    List<Word> probes = Brute.wordsUpTo(2, 6);
    long residuals =
        probes.stream()
            .map(
                prefix ->
                    probes.stream()
                        .filter(suffix -> Brute.accepts(automaton, prefix.concat(suffix)))
                        .toList())
            .filter(residual -> !residual.isEmpty())
            .distinct()
            .count();
    assertThat(minimal.states()).isEqualTo(residuals);
  }

  @Property(seed = "2", tries = 500)
  void inclusionGivesAShortestWitness(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    Automaton left = generated.language(3);
    Automaton right = generated.language(4);
    Optional<Word> expected =
        words(left).stream().filter(word -> !Brute.accepts(right, word)).findFirst();

    Optional<Word> witness = Inclusion.witness(left.machine(), right, BUDGET);

    assertThat(witness.map(Word::length).filter(length -> length <= 8))
        .isEqualTo(expected.map(Word::length));
    witness.ifPresent(
        word -> assertThat(Brute.accepts(left, word) && !Brute.accepts(right, word)).isTrue());
  }

  @Property(seed = "3", tries = 200)
  void setOperationsAgreeWithSetsOfWords(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    Automaton one = generated.language(3);
    Automaton other = generated.language(3);
    List<Word> mine = words(one);
    Set<Word> theirs = Set.copyOf(words(other));

    assertThat(words(Languages.intersection(one, other).build(BUDGET)))
        .isEqualTo(mine.stream().filter(theirs::contains).toList());
    assertThat(words(Languages.difference(one, other).build(BUDGET)))
        .isEqualTo(mine.stream().filter(word -> !theirs.contains(word)).toList());
    assertThat(words(Languages.union(List.of(one, other), BUDGET)))
        .isEqualTo(Stream.concat(mine.stream(), theirs.stream()).distinct().sorted().toList());
    assertThat(Samples.ofLength(one, 5, 100, BUDGET))
        .isEqualTo(mine.stream().filter(word -> word.length() == 5).toList());
    assertThat(Endings.lengths(one, BUDGET).takeWhile(length -> length <= 8).boxed().toList())
        .isEqualTo(mine.stream().map(Word::length).distinct().toList());
    assertThat(Reachability.isInfinite(one))
        .isEqualTo(mine.stream().anyMatch(word -> word.length() >= 3));
  }

  @Property(seed = "4", tries = 500)
  void spanningWordsDecideWhetherTwoPositionsAlwaysAgree(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    Automaton layer = Languages.ofLength(generated.language(4), 6, BUDGET);
    int one = generated.below(6);
    int other = generated.below(6);
    Predicate<Word> agree = word -> word.at(one) == word.at(other);

    assertThat(Samples.spanning(layer, BUDGET).stream().allMatch(agree))
        .isEqualTo(words(layer).stream().allMatch(agree));
  }

  @Property(seed = "5", tries = 200)
  void compositionRelatesWordsThroughAMiddleOne(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    Transducer first = generated.transducer(2);
    Transducer next = generated.transducer(3);
    Word word = generated.word(generated.below(6));

    assertThat(Brute.images(first.then(next, BUDGET), word))
        .isEqualTo(
            Brute.images(first, word).stream()
                .flatMap(middle -> Brute.images(next, middle).stream())
                .collect(Collectors.toSet()));
  }

  private static List<Word> words(Automaton automaton) {
    return WORDS.stream().filter(word -> Brute.accepts(automaton, word)).toList();
  }
}
