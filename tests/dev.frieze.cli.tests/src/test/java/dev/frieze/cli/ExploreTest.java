package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExploreTest extends FolderCase {
  private static final String RACE =
      """
      system Race {
        param n: 2..9 = 2
        var taken: bool = false
        process P[n] {
          var pc: {idle, sure, inside} = idle
          rule look  when pc == idle && !taken { pc := sure }
          rule enter when pc == sure { taken := true; pc := inside }
        }
        invariant alone = (count p: P | p.pc == inside) <= 1
      }
      """;

  @Test
  void aCounterexampleNamesProcessRuleAndChanges() throws IOException {
    String file = write(RACE);
    Run run = Run.of("explore", file, "--reduction", "none");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith(
            file
                + ":9:13: alone fails at n=2, after 4 steps\n    initially taken = false, all P.pc = idle\n    1  P[")
        .containsPattern("    3  P\\[[01]]  enter  taken = true, P\\[[01]].pc = inside\n")
        .endsWith("explored all 9 states, to depth 4, at n=2\n");
  }

  @Test
  void jsonHasTheRunAndTheCounts() throws IOException {
    List<JsonObject> results =
        Run.of("explore", write(RACE), "-p", "n=3", "--reduction", "group", "--json").results();
    assertThat(results)
        .extracting(result -> result.get("kind").getAsString())
        .containsExactly("invariant", "deadlock", "exploration");
    JsonObject counterexample = results.get(0).getAsJsonObject("counterexample");
    assertThat(results.get(0).get("scope").getAsString()).isEqualTo("instance");
    assertThat(counterexample.get("length").getAsInt()).isEqualTo(3);
    assertThat(counterexample.getAsJsonArray("steps"))
        .hasSize(4)
        .allMatch(
            step -> step.getAsJsonObject().keySet().equals(Set.of("process", "rule", "changes")));
    assertThat(results.get(2).get("states").getAsInt()).isEqualTo(10);
    assertThat(results.get(2).get("message").getAsString())
        .contains("full on P, of order 6", "stand for 27 states");
  }

  @Test
  void aDeadlockWarnsWithoutFailing() {
    Run run = Run.of("explore", Run.example("philosophers.frieze"));
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("warning: the model can deadlock at n=5, after 5 steps");
  }

  @Test
  void aFailureOfTheModelPointsAtItsExpression() throws IOException {
    String file =
        write(
            "system S {\n  process P { var x: 0..1 = 0  rule up { x := x + 1 } }\n  invariant small = P.x < 5\n}");
    Run run = Run.of("explore", file);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            file + ":2:47: the model fails, after 2 steps: the value 2 is outside the range 0..1",
            "small is unknown");
  }

  @Test
  void aTimeLimitGivesUnknownAndHowFarTheSearchGot() {
    Run run =
        Run.of(
            "explore",
            Run.example("philosophers.frieze"),
            "-p",
            "n=40",
            "--engine",
            "explicit",
            "--timeout",
            "2",
            "--json");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.results())
        .allMatch(result -> result.get("verdict").getAsString().equals("unknown"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          mcs.frieze -p n=1                      # mcs.frieze:3:9: n=1 is out of range: it must be at least 2
          allocator.frieze -p urgent=6           # urgent=6 is out of range: it must be at most 5
          allocator.frieze -p urgnet=1           # unknown parameter 'urgnet'; did you mean 'urgent'?
          readers-writers.frieze -p n=2          # the default readers=3 is out of range: it must be at most 2 at n=2
          mcs.frieze -p n=90000                  # the state is too wide
          mcs.frieze -p n=four                   # expected a name and a whole number
          mcs.frieze -p n=99999999999999999999   # this number is too large
          mcs.frieze -p n=2 -p n=3               # -p n is given twice
          herman.frieze                          # choose one, as in -p length=8
          herman.frieze -p length=5000           # it must be from 0 to 1000
          """)
  void badParametersNameTheCause(String line, String message) {
    Run run =
        Run.of(
            Stream.concat(
                    Stream.of("explore"),
                    Arrays.stream(line.split(" "))
                        .map(word -> word.endsWith(".frieze") ? Run.example(word) : word))
                .toArray(String[]::new));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message);
  }

  @Test
  void aFalseSymmetryHidesNoFaultAndTheReportPointsAtWhatBreaksIt() throws IOException {
    String file =
        write(
            RACE.replace("pc == sure {", "pc == sure && (!taken || index(self) == 2) {")
                .replace("invariant", "symmetry full invariant"));
    Run run = Run.of("explore", file, "-p", "n=3", "--reduction", "group");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "alone fails at n=3, after 4 steps",
            file + ":7:46: symmetry full is used only in part");
  }

  @Test
  void noProofSkipsASizeAtWhichTheModelDoesNotStart() throws IOException {
    String model =
        "system S { param n: %s = 3 process P[n] { var id: 0..3 = index(self) rule r { } } invariant few = (count p: P | true) <= 4 }";
    Run open = Run.of("prove", write(model.formatted("2..")));
    assertThat(open.status()).isEqualTo(3);
    assertThat(open.out()).contains("at size 5 an initial value is out of range");
    assertThat(Run.of("check", write(model.formatted("2.."))).out()).contains("few holds at n=3");
    assertThat(Run.of("prove", write(model.formatted("2..4"))).status()).isZero();
  }

  @Test
  void checkShowsAFailureThatOnlyTheComparisonMeets() throws IOException {
    Run run =
        Run.of(
            "check",
            write(
                "system S { process P { var x: 0..1 = 0 rule r emits a { x := 1 - x } } halt when 1 / P.x == 1 service a* }"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).containsOnlyOnce("this divides by zero");
  }

  @Test
  void formatTakesTheCommonOptions() throws IOException {
    Run run = Run.of("format", write(RACE), "--json", "--timeout", "60", "--threads", "1");
    assertThat(run.status()).isZero();
    assertThat(run.results()).isEmpty();
  }

  @Test
  void aDefaultThatFollowsTheSizeIsNotFrozenWhileTheSizeVaries() throws IOException {
    String file =
        write(
            """
            system Vote {
              param n: 2.. = 3
              param quorum: 1.. = n / 2 + 1
              process P[n] { var v: {no, a, b} = no  rule va when v == no { v := a }  rule vb when v == no { v := b } }
              invariant agree = (count p: P | p.v == a) < quorum || (count p: P | p.v == b) < quorum
            }
            """);
    assertThat(Run.of("check", file).out()).contains("agree holds at n=3, quorum=2");
    assertThat(Run.of("prove", file))
        .matches(run -> run.status() == 3 && run.out().contains("this default changes with n"));
    assertThat(Run.of("prove", file, "-p", "quorum=2").out())
        .contains("agree fails at n=4, quorum=2");
  }

  @Test
  void quantifiersThatNoTimeLimitCouldStopAreRefused() throws IOException {
    Run run =
        Run.of(
            "explore",
            write(
                "system S { process P { } invariant i = forall a: 0..100000, b: 0..100000 | a + b >= 0 }"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("ranges over more than 1000000000 values");
  }
}
