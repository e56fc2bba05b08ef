package dev.frieze.ide.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiveDiagnosticsTest {
  private final List<List<Diagnostic>> published = new ArrayList<>();

  @Test
  void claimsThatHoldAndOtherMembersAreSilent() {
    assertThat(
            check(
                ring(
                    "symmetry rotation  initial token  invariant wrong = idle*  synthesize Found")))
        .isEmpty();
  }

  @Test
  void aWrongClaimIsAnErrorWithItsWitness() {
    Source source = ring("symmetry rotation  symmetry swap");
    assertThat(check(source))
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.severity()).isEqualTo(Diagnostic.Severity.ERROR);
              assertThat(error.range())
                  .isEqualTo(new SourceRange(source.text().indexOf("swap"), 4));
              assertThat(error.message())
                  .startsWith("swap is not a symmetry")
                  .containsPattern("\n.*token.*pass");
            });
  }

  @Test
  void eachFailureIsPublishedAsItIsFound() {
    check(ring("symmetry swap  symmetry rotation  symmetry reflection"));
    assertThat(published).extracting(List::size).containsExactly(0, 1, 2);
  }

  @Test
  void aModelWithErrorsHasNoVerdicts() {
    assertThat(check(ring("initial tokn  symmetry swap")))
        .singleElement()
        .satisfies(error -> assertThat(error.message()).contains("tokn"));
  }

  @Test
  void anExplodingPatternIsAWarningWithTheReason() {
    String far =
        "transducer Far = any* idle %1$s | any* token %3$s | %2$s  symmetry Far"
            .formatted(
                "any ".repeat(40), "any? ".repeat(40), "(idle/token | token/idle) ".repeat(40));
    assertThat(
            check(
                new Source(
                    "far.frieze",
                    "system S { letters idle, token  action wait = any*  " + far + " }")))
        .singleElement()
        .satisfies(
            warning -> {
              assertThat(warning.severity()).isEqualTo(Diagnostic.Severity.WARNING);
              assertThat(warning.message()).contains("unknown").containsAnyOf("time limit", " MB ");
            });
  }

  @Test
  void aCancelledCheckPublishesNothingMore() {
    Budget budget = Budget.ofMachine().cancelledWhen(() -> !published.isEmpty());
    assertThatThrownBy(() -> LiveDiagnostics.check(ring("symmetry swap"), budget, published::add))
        .isInstanceOf(Exhausted.class);
    assertThat(published).containsExactly(List.of());
  }

  private List<Diagnostic> check(Source source) {
    LiveDiagnostics.check(source, Budget.ofMachine(), published::add);
    return published.get(published.size() - 1);
  }

  private static Source ring(String members) {
    return new Source(
        "ring.frieze",
        """
        system Ring {
          letters idle, token
          action pass = any* token/idle idle/token any* | idle/token any* token/idle
          %s
        }
        """
            .formatted(members));
  }
}
