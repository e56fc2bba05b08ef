package dev.frieze.symmetry;

import static dev.frieze.oracle.Brute.BUDGET;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownSystemsTest {
  private static final long SMALL = 4L << 20;

  @Test
  void manyActionsNeedNotEachMapToThemselves() {
    WordSystem system =
        system(
            "letters a, b "
                + each(
                    40,
                    i ->
                        "action a"
                            + i
                            + (i % 2 == 0 ? " = any* a/b b/a any*" : " = any* b/a a/b any*"),
                    " "));

    assertThat(
            Stream.of("swap then swap", "reflection", "swap")
                .map(text -> failure(system, text, BUDGET)))
        .containsExactly(Optional.empty(), Optional.empty(), Optional.of(3));
  }

  /** Together, the guards need a state for each set of letters. */
  @Test
  void manyGuardsAreVerifiedInLittleMemory() {
    String guards =
        each(
            40,
            i ->
                "action a%1$d = any* l%1$d any* x/l%1$d any*  action b%1$d = any* x/l%1$d any* l%1$d any*"
                    .formatted(i),
            " ");
    WordSystem system = system("letters x, " + each(40, i -> "l" + i, ", ") + " " + guards);

    assertThat(failure(system, "full", BUDGET.withMemory(SMALL))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {"any* l0/l1 any* #", "any* l0/l1 l1/l2 any* # 2"})
  void aPushdownIsChainedWithLongBlocksInLittleMemory(String action, Integer length) {
    String edges =
        each(
            9,
            i ->
                "d -> d : l%1$d/l%2$d push s%3$d  u -> u : l%2$d/l%1$d pop s%3$d"
                    .formatted(i / 3, i % 3, i),
            " ");
    WordSystem system =
        system(
            "letters l0, l1, l2 action a = "
                + action
                + " pushdown M { start d accept u "
                + edges
                + " d -> u : any  d -> u }");

    assertThat(failure(system, "M then rotation by 3", BUDGET.withMemory(SMALL)))
        .isEqualTo(Optional.ofNullable(length));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          israeli-jalfon      | rotation per action          |
          israeli-jalfon      | reflection                   |
          israeli-jalfon      | reflection per action        | 3
          israeli-jalfon      | swap                         | 4
          israeli-jalfon      | rotation by 2                |
          israeli-jalfon      | swap then swap               |
          arbiter             | full fixing 1                |
          arbiter             | reflection fixing 1          |
          arbiter             | rotation                     | 2
          arbiter             | full                         | 2
          arbiter             | reflection                   | 2
          polarity            | Invert then InvertByStates   |
          polarity            | rotation                     | 3
          polarity            | swap                         | 3
          polarity            | reflection                   | 3
          herman              | reflection                   | 3
          dining-philosophers | rotation                     |
          dining-philosophers | reflection                   | 3
          mirror              | Mirror                       |
          mirror              | Mirror then Mirror           |
          mirror              | Mirror then reflection       | 2
          mirror              | Mirror fixing 1              | 2
          """)
  void firstFailsAt(String example, String pattern, Integer length) throws IOException {
    WordSystem system =
        (WordSystem)
            Models.read(Source.read(Folders.EXAMPLES.resolve(example + ".frieze")), BUDGET)
                .system()
                .orElseThrow();

    assertThat(failure(system, pattern, BUDGET)).isEqualTo(Optional.ofNullable(length));
  }

  /** The length of the shortest witness against a claim. */
  private static Optional<Integer> failure(WordSystem system, String pattern, Budget budget) {
    Symmetry claim = Models.claim(pattern, system, BUDGET);
    return new Verifier(system, Structure.of(system, budget))
        .refute(claim.pattern(), claim.perAction(), budget)
        .map(found -> found.violation().length());
  }

  private static WordSystem system(String members) {
    return (WordSystem)
        Models.read(new Source("test", "system S { " + members + " }"), BUDGET)
            .system()
            .orElseThrow();
  }

  private static String each(int count, IntFunction<String> text, String separator) {
    return IntStream.range(0, count).mapToObj(text).collect(joining(separator));
  }
}
