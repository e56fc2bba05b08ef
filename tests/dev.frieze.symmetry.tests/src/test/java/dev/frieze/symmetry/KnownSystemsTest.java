package dev.frieze.symmetry;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownSystemsTest {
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
