package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code verify}, {@code synthesize} and {@code export} on process models. */
class ProcessSymmetryTest extends FolderCase {

  @ParameterizedTest
  @ValueSource(
      strings = {"token-mutex", "mesi", "philosophers", "phases", "filter", "mcs", "queue-lock"})
  void theDeclaredSymmetriesHoldAndAreFoundForAllSizes(String name) {
    for (String command : List.of("verify", "synthesize")) {
      Run run = Run.of(command, Run.example(name + ".frieze"), "--json");
      assertThat(run.status()).isZero();
      assertThat(run.field("scope")).isEqualTo("\"all sizes\"");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          philosophers    | full       | 3 | succ(self)              | rotation does hold.
          philosophers    | reflection | 3 | succ(self)              | rotation does hold.
          readers-writers | full       | 4 | index(self) < readers   | swap and full fixing 3 do hold for all n, with readers=3.
          allocator       | rotation   | 3 | index(c) < urgent       | swap and full fixing 2 do hold for all n, with urgent=2.
          recovery        | full       | 3 | index(w) <= index(self) | Worker[1].backOff
          """)
  void aWrongClaimPointsAtItsCulprit(
      String name, String pattern, int size, String culprit, String said) {
    Run run = Run.of("verify", Run.example(name + ".frieze"), "--pattern", pattern, "--json");
    JsonObject result = run.results().get(0);

    assertThat(run.status()).isEqualTo(1);
    assertThat(result.getAsJsonObject("counterexample").get("length").getAsInt()).isEqualTo(size);
    assertThat(result.getAsJsonObject("culprit").get("text").getAsString()).isEqualTo(culprit);
    assertThat(result.get("message").getAsString()).contains(said);
  }

  @Test
  void theTextShowsTheStepItsImageAndTheLine() {
    assertThat(Run.of("verify", Run.example("philosophers.frieze"), "--pattern", "full").out())
        .contains("full is not a symmetry: swap breaks a step at n=3", "its image is no step")
        .containsPattern("Philosopher\\[1].pc +hasLeft → eating +hasLeft\n")
        .containsPattern(
            "philosophers.frieze:\\d+:\\d+: this follows the ring.*\n +rule takeRight.*\n +\\^");
  }

  @Test
  void aVerdictNamesTheParametersThatItFixes() {
    String file = Run.example("readers-writers.frieze");
    assertThat(Run.of("verify", file, "--pattern", "swap fixing 1").out())
        .contains("swap fixing 1 is a symmetry, for all n, with readers=3");
    assertThat(Run.of("verify", file, "--pattern", "swap fixing 1", "-p", "readers=2").out())
        .contains("breaks a step at n=3, readers=2");
  }

  @Test
  void wordsProveWhatTheTextDoesNotShow() throws IOException {
    String file =
        system(
            "process P[n] { var up: bool = index(self) == 0"
                + " rule low when index(self) < 2 { up := !up } rule high when index(self) >= 2 { up := !up } }"
                + " invariant first = P[0].up invariant some = exists p: P | p.up symmetry full");
    Run run = Run.of("verify", file, "--json");

    assertThat(run.field("scope")).isEqualTo("\"all sizes\"");
    assertThat(run.field("preserves"))
        .isEqualTo("{\"initial\":false,\"invariants\":{\"first\":false,\"some\":true}}");
    assertThat(Run.of("verify", file, "--pattern", "full per action").status()).isEqualTo(1);
  }

  @Test
  void whatOnlyTheInstanceShowsIsSaidOfTheInstance() throws IOException {
    String file =
        system(
            "process P[n] { var next: P? = none rule low(q: P) when index(self) < 2 { next := q }"
                + " rule high(q: P) when index(self) >= 2 { next := q } } symmetry full");
    Run run = Run.of("verify", file, "--json", "-p", "n=12");

    assertThat(run.status()).isZero();
    assertThat(run.field("scope")).isEqualTo("\"instance\"");
    assertThat(run.field("message")).contains("is a symmetry, at n=12");
  }

  @Test
  void aPatternOfOneSizeAloneIsNotOfferedForAll() {
    String file = Run.example("recovery.frieze");
    Run found = Run.of("synthesize", file, "--json");

    assertThat(found.field("scope")).isEqualTo("\"instance\"");
    assertThat(found.field("message"))
        .contains("swap, verified at n=6", "It is no symmetry at n=3.");
  }

  @Test
  void aClaimThatFailsAtAnotherSizeSaysThatTheInstanceHasIt() {
    assertThat(
            Run.of("verify", Run.example("philosophers.frieze"), "--pattern", "full", "-p", "n=2")
                .out())
        .contains("breaks a step at n=3", "It does hold at n=2.");
  }

  @Test
  void synthesisFindsARenamingAndNamesTheFamily() throws IOException {
    String coins =
        "process P[n] { var side: {heads, tails} = any rule copy when index(self) > 0 { side := pred(self).side } }";
    assertThat(Run.of("synthesize", system(coins)).out())
        .contains("Found is rename(heads -> tails, tails -> heads)");
    assertThat(
            Run.of(
                    "synthesize",
                    system(
                        coins
                            + " process Q[n + 1] { var on: bool = false rule go { on := true } }"))
                .out())
        .contains("Found is full of Q, verified for all sizes");
  }

  @Test
  void theSearchForATransducerRunsOnTheWords() throws IOException {
    String file = system("process P[n] { var up: bool = any rule flip { up := !up } }");
    Run run = Run.of("synthesize", file, "--engine", "sat", "--json");

    assertThat(run.status()).isZero();
    assertThat(run.field("transducer")).contains("\"up\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"token-mutex", "mesi", "philosophers"})
  void exportedWordsReadBackWithTheSameVerdicts(String name) throws IOException {
    Run words = Run.of("export", Run.example(name + ".frieze"), "--words", "--format", "frieze");
    Run again = Run.of("check", write(words.out()), "--json");

    assertThat(again.status()).isZero();
    assertThat(again.results()).hasSize(2);
  }

  @Test
  void aRuleAndAPatternAreDrawnAndTheModelItselfIsKept() throws IOException {
    String file = Run.example("mesi.frieze");
    assertThat(Run.of("export", file, "--name", "Cache.claim", "--format", "dot").out())
        .contains("[invalid shared]/exclusive");
    assertThat(Run.of("export", file, "--pattern", "swap", "--format", "json").out())
        .contains("modified");
    String mcs = Run.example("mcs.frieze");
    assertThat(Run.of("export", mcs, "--format", "frieze").out())
        .isEqualTo(Files.readString(Path.of(mcs)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          mcs        | 'next' holds an id for each process     | var next
          filter     | an index of 'victim' depends on n       | var victim
          queue-lock | the capacity of 'line' depends on n     | channel line
          """)
  void aModelWithoutWordsIsToldWhy(String name, String reason, String line) {
    Run run = Run.of("export", Run.example(name + ".frieze"), "--words", "--format", "json");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains(reason, line, "^");
  }

  private String system(String members) throws IOException {
    return write("system S { param n: 2.. = 3 " + members + " }");
  }
}
