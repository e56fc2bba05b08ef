package dev.frieze.synthesis;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.Reachability;
import dev.frieze.automata.Word;
import dev.frieze.language.text.Source;
import dev.frieze.model.Condition;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Pattern;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Generated;
import dev.frieze.oracle.Meanings;
import dev.frieze.oracle.OneLength;
import dev.frieze.symmetry.Link;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.all.Inventory;
import dev.frieze.synthesis.all.Survey;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SurveyTest {
  private static final int LONGEST = 5;

  @Property(seed = "41", tries = 25)
  void patternsAreSymmetriesThatGenerateWhatIsReported(@ForAll long seed) {
    WordSystem system = new Generated(seed, 2).system();

    Inventory inventory =
        Survey.of(
            Structure.of(system, Brute.BUDGET),
            SynthesisOptions.DEFAULT,
            Brute.BUDGET.within(Duration.ofMillis(400)));

    List<Pattern> members = members(inventory.patterns());
    members.forEach(member -> assertIsSymmetry(member, system));
    for (Inventory.Comparison compared : inventory.comparisons()) {
      assertThat(compared.actual().mod(compared.generated())).isZero();
      if (compared.length() <= 4 && compared.generated().bitLength() <= 10) {
        assertThat(compared.generated()).isEqualTo(order(members, system, compared.length()));
      }
    }
  }

  @Test
  void aPatternThatTheOthersGenerateIsDropped() {
    // Rotation by 2 is found first, and is the square of rotation with the letters exchanged.
    WordSystem system =
        system(
            """
            letters a, b
            valid (any any)*
            action even = (any any)* a/b a any*
            action odd = any (any any)* b/a b any* | b any* b/a
            """);

    Inventory inventory =
        Survey.of(Structure.of(system, Brute.BUDGET), SynthesisOptions.DEFAULT, Brute.BUDGET);

    assertThat(inventory.patterns())
        .map(pattern -> Descriptions.of(pattern, system.alphabet()))
        .containsExactly("rotation then rename(a -> b, b -> a)");
  }

  /** Together, the guards need a state for each set of letters. */
  @Test
  void theLibraryIsSurveyedWithoutDeterminisingTheSteps() {
    String rules =
        IntStream.range(0, 30)
            .mapToObj(
                i ->
                    "action a%1$d = any* l%1$d any* l%1$d/l%2$d any* | any* l%1$d/l%2$d any* l%1$d any*"
                        .formatted(i, i + 1))
            .collect(joining(" "));
    WordSystem system =
        system(
            "letters "
                + IntStream.rangeClosed(0, 30).mapToObj(i -> "l" + i).collect(joining(", "))
                + " "
                + rules);

    Inventory inventory =
        Survey.of(Structure.of(system, Brute.BUDGET), SynthesisOptions.DEFAULT, Brute.BUDGET);

    assertThat(inventory.patterns())
        .containsExactly(new Pattern.Permutation(Pattern.Shape.FULL, 1));
    assertThat(inventory.cutShort()).isEmpty();
  }

  @Test
  void aPushdownThatReflectsOneTrackIsFound() {
    // Each letter is two bits. The first spreads both ways, the second only to the right.
    WordSystem system =
        system(
            """
            letters o, x, y, xy
            action first = any* ([x xy] (o/x | y/xy) | (o/x | y/xy) [x xy]) any*
            action second = any* [y xy] (o/y | x/xy) any* | (y/o | xy/x) any*
            """);

    Synthesis found =
        Synthesizer.run(
            Structure.of(system, Brute.BUDGET),
            Goal.symmetry("Found", Generated.NOWHERE),
            SynthesisOptions.DEFAULT,
            Brute.BUDGET.within(Duration.ofSeconds(100)));

    Pattern pattern = ((Synthesis.FoundPushdown) found).pattern();
    assertIsSymmetry(pattern, system);
  }

  private static void assertIsSymmetry(Pattern pattern, WordSystem system) {
    assertThat(IntStream.rangeClosed(0, LONGEST))
        .allMatch(
            n ->
                new OneLength(system, n).meets(Meanings.of(pattern, n).get(0), Condition.SYMMETRY));
  }

  private static List<Pattern> members(List<Pattern> patterns) {
    return patterns.stream()
        .flatMap(pattern -> Link.members(Link.of(pattern)).stream().map(Link::chain))
        .toList();
  }

  /** By listing the group. */
  private static BigInteger order(List<Pattern> members, WordSystem system, int length) {
    OneLength instance = new OneLength(system, length);
    boolean infinite = Reachability.isInfinite(system.steps(Brute.BUDGET).pairs());
    List<Word> identity = List.copyOf(infinite ? instance.active() : instance.valid());
    Set<List<Word>> group = new HashSet<>(Set.of(identity));
    for (Queue<List<Word>> pending = new ArrayDeque<>(group); !pending.isEmpty(); ) {
      List<Word> element = pending.remove();
      for (Pattern member : members) {
        Meanings.Relation map = Meanings.of(member, length).get(0);
        List<Word> next = element.stream().map(word -> map.apply(word).iterator().next()).toList();
        if (group.add(next)) {
          pending.add(next);
        }
      }
    }
    return BigInteger.valueOf(group.size());
  }

  private static WordSystem system(String members) {
    return Answers.read(new Source("test", "system S { " + members + " }"));
  }
}
