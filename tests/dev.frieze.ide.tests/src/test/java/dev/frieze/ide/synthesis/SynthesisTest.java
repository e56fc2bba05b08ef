package dev.frieze.ide.synthesis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import org.junit.jupiter.api.Test;

class SynthesisTest {
  @Test
  void aModelWithoutAGoalGetsAPlainSymmetry() {
    Outcome outcome = run(ring(""), 0);
    assertThat(outcome.headline()).contains("rotation");
    assertThat(outcome.diagram().orElseThrow().nodes()).hasSize(5);
  }

  @Test
  void theCaretChoosesAmongGoals() {
    Source source = ring("synthesize First\nsynthesize Second");
    int second = source.text().indexOf("synthesize Second");
    assertThat(run(source, 0).headline()).contains("First");
    assertThat(run(source, second - 1).headline()).contains("First");
    assertThat(run(source, second).headline()).contains("Second");
    assertThat(run(source, source.text().length()).headline()).contains("Second");
  }

  @Test
  void aModelWithErrorsListsThem() {
    Outcome outcome = run(ring("initial tokn"), 0);
    assertThat(outcome.diagram()).isEmpty();
    assertThat(outcome.details())
        .singleElement()
        .asString()
        .startsWith("line 4: ")
        .contains("tokn");
  }

  @Test
  void contradictoryRequirementsAreNamed() {
    Outcome outcome = run(ring("synthesize G { map (idle) -> (token)  never idle/token }"), 0);
    assertThat(outcome.diagram()).isEmpty();
    assertThat(outcome.headline() + outcome.details())
        .contains("never idle/token", "There is no drawing: no pattern was found.");
  }

  @Test
  void aReflectionIsNamedButNotDrawn() {
    String line = "system Line { letters a, b  action spread = any* a a/b any* | any* a/b a any* }";
    Outcome outcome = run(new Source("line.frieze", line), 0);
    assertThat(outcome.headline()).contains("reflection");
    assertThat(outcome.diagram()).isEmpty();
    assertThat(outcome.details()).last().asString().startsWith("There is no drawing");
  }

  @Test
  void aBudgetThatHasEndedGivesItsReason() {
    Outcome outcome = Synthesis.run(ring(""), 0, Budget.ofMachine().cancelledWhen(() -> true));
    assertThat(outcome.headline()).contains("stopped on request");
    assertThat(outcome.diagram()).isEmpty();
  }

  private static Outcome run(Source source, int caret) {
    return Synthesis.run(source, caret, Budget.ofMachine());
  }

  private static Source ring(String members) {
    return new Source(
        "ring.frieze",
        """
        system Ring {
          letters idle, token
          action pass = any* token/idle any/token any* | any/token any* token/idle
          %s
        }
        """
            .formatted(members));
  }
}
