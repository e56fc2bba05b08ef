package dev.frieze.automata;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.pushdown.Heights;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.automata.pushdown.Totality;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Generated;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PushdownTest {
  private static final int LONGEST = 7;

  @Property(seed = "6", tries = 600)
  void heightsAreAmbiguousWhereTwoRunsOfOneLengthDiffer(@ForAll long seed) {
    Pushdown pushdown = new Generated(seed, 2).pushdown();
    OptionalInt expected =
        IntStream.rangeClosed(0, LONGEST)
            .filter(
                n ->
                    Brute.words(2, n).stream()
                            .flatMap(word -> Brute.runs(pushdown, word).stream())
                            .map(Brute.Run::heights)
                            .distinct()
                            .limit(2)
                            .count()
                        > 1)
            .findFirst();

    Heights heights = Heights.of(pushdown, BUDGET);

    assertThat(
            heights instanceof Heights.Ambiguous runs && runs.one().size() <= LONGEST
                ? OptionalInt.of(runs.one().size())
                : OptionalInt.empty())
        .isEqualTo(expected);
  }

  @Property(seed = "7", tries = 600)
  void totalityGivesAShortestUnreadWord(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    Pushdown pushdown = generated.below(2) == 0 ? generated.pushdown() : generated.mirror();
    Automaton words = generated.language(2);
    Assume.that(Heights.of(pushdown, BUDGET) instanceof Heights.Unambiguous);
    Predicate<Word> unread =
        word -> Brute.accepts(words, word) && Brute.runs(pushdown, word).isEmpty();

    Optional<Word> found = Totality.unread(pushdown, words, BUDGET);

    assertThat(found.map(Word::length).filter(n -> n <= LONGEST))
        .isEqualTo(
            Brute.wordsUpTo(2, LONGEST).stream().filter(unread).findFirst().map(Word::length));
    found.ifPresent(word -> assertThat(word).matches(unread));
  }

  @Property(seed = "8", tries = 200)
  void unrollingKeepsTheRelation(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    Pushdown pushdown = generated.pushdown();
    Word word = generated.word(generated.below(6));

    assertThat(Brute.images(pushdown.upTo(5, BUDGET), word))
        .isEqualTo(
            Brute.runs(pushdown, word).stream()
                .map(Brute.Run::written)
                .collect(Collectors.toSet()));
  }
}
