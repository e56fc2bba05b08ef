package dev.frieze.symmetry;

import static dev.frieze.oracle.Brute.BUDGET;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownSystemsTest {
  @Test
  void manyActionsNeedNotEachMapToThemselves() {
    String actions =
        IntStream.range(0, 40)
            .mapToObj(
                i ->
                    "action a" + i + (i % 2 == 0 ? " = any* a/b b/a any*" : " = any* b/a a/b any*"))
            .collect(joining(" "));
    WordSystem system =
        (WordSystem)
            Models.read(new Source("many", "system S { letters a, b " + actions + " }"), BUDGET)
                .system()
                .orElseThrow();
    Verifier verifier = new Verifier(system, Structure.of(system, BUDGET));
    Function<String, Optional<Integer>> failure =
        text ->
            verifier
                .refute(Models.claim(text, system, BUDGET).pattern(), false, BUDGET)
                .map(found -> found.violation().length());

    assertThat(Stream.of("swap then swap", "reflection", "swap").map(failure))
        .containsExactly(Optional.empty(), Optional.empty(), Optional.of(3));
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
    Symmetry claim = Models.claim(pattern, system, BUDGET);

    Optional<Refutation> refutation =
        new Verifier(system, Structure.of(system, BUDGET))
            .refute(claim.pattern(), claim.perAction(), BUDGET);

    assertThat(refutation.map(found -> found.violation().length()))
        .isEqualTo(Optional.ofNullable(length));
  }
}
