package dev.frieze.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Counters;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.CounterOptions.Analyses;
import dev.frieze.model.CounterOptions.Each;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Instance;
import dev.frieze.oracle.Brute;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples, whose counts come from an independent interpreter or from a closed form. */
class KnownModelsTest {
  @ParameterizedTest
  @CsvSource({
    "token-mutex,4,9",
    "token-mutex,6,13",
    "queue-lock,4,9",
    "queue-lock,6,13",
    "mesi,4,7",
    "mesi,6,9",
    "filter,4,969",
    "phases,2,2262"
  })
  void withoutAnalysesThereIsOneGenericStateForEachOrbit(String name, int n, int orbits)
      throws IOException {
    Searched searched =
        Searched.of(Searched.example(name), n, Searched.counters(Analyses.NONE, Each.AUTO));
    assertThat(searched.states()).isEqualTo(orbits);
    assertThat(searched.results()).allMatch(result -> result.verdict().equals(Verdict.HOLDS));
  }

  @ParameterizedTest
  @CsvSource({
    "token-mutex,6,256",
    "queue-lock,5,651",
    "mesi,6,76",
    "mcs,3,373",
    "philosophers,5,242",
    "allocator,5,272",
    "recovery,6,10212",
    "phases,2,4464"
  })
  void plainBddsCountEveryState(String name, int n, int states) throws IOException {
    assertThat(Searched.of(Searched.example(name), n, Searched.PLAIN).states()).isEqualTo(states);
  }

  @Test
  void countsAreExactBeyondALong() throws IOException {
    assertThat(Searched.of(Searched.example("mesi"), 70, Searched.PLAIN).states())
        .isEqualTo(BigInteger.TWO.pow(70).add(BigInteger.valueOf(140)));
  }

  @ParameterizedTest
  @CsvSource({
    "token-mutex,1000,2001",
    "mesi,1000,1003",
    "queue-lock,20,41",
    "phases,100,1408097919358"
  })
  void largeInstancesHold(String name, int n, long states) throws IOException {
    Searched searched = Searched.of(Searched.example(name), n, Searched.COUNTERS);
    assertThat(searched.states()).isEqualTo(states);
    assertThat(searched.results()).allMatch(result -> result.verdict().equals(Verdict.HOLDS));
  }

  @Test
  void theReportListsTheCountersAfterEachAnalysis() throws IOException {
    assertThat(Searched.of(Searched.example("phases"), 3, Searched.COUNTERS).search().details())
        .containsExactly(
            "Counters of Worker: 48 before analysis, 48 after local reachability, 9 after liveness.",
            "'each' is parallel in Worker.reset.");
  }

  @Test
  void aResetWithManySumsIsSerialUnlessTheFlagSaysOtherwise() throws IOException {
    String phases = Searched.example("phases");
    assertThat(
            Searched.of(phases, 2, Searched.counters(Analyses.NONE, Each.AUTO)).search().details())
        .contains("'each' is serial in Worker.reset.");
    assertThat(
            Searched.of(phases, 2, Searched.counters(Analyses.NONE, Each.PARALLEL))
                .search()
                .details())
        .contains("'each' is parallel in Worker.reset.");
  }

  @Test
  void theStatementsAfterASerialResetWaitForIt() throws IOException {
    Searched serial =
        Searched.of(Searched.example("mesi"), 5, Searched.counters(Analyses.ALL, Each.SERIAL));
    assertThat(serial.search().details())
        .contains("'each' is serial in Cache.readMiss and Cache.claim.");
    assertThat(serial.get("coherent").verdict()).isEqualTo(Verdict.HOLDS);
    assertThat(serial.states()).isEqualTo(8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"token-mutex", "queue-lock", "mesi", "phases", "filter"})
  void theCounterProgramLoadsAndChecks(String name) throws IOException {
    Analysis analysis = Searched.read(Searched.example(name), Map.of("n", 3L));
    String text = Searched.exported(analysis, CounterOptions.DEFAULT);
    Analysis program = Searched.read(text, Map.of());
    assertThat(program.model().claims()).hasSize(analysis.model().claims().size() - 1);
    assertThat(Searched.of(program, Searched.EXPLICIT).results())
        .as(text)
        .allMatch(result -> result.verdict().equals(Verdict.HOLDS));
  }

  @Test
  void autoTakesCountersOnlyForLargeSymmetricModels() throws IOException {
    assertThat(
            Searched.of(Searched.example("phases"), 30, ExploreOptions.DEFAULT).search().headline())
        .contains("generic states");
    assertThat(
            Searched.of(Searched.example("phases"), 2, ExploreOptions.DEFAULT).search().headline())
        .doesNotContain("generic");
    String pointed =
        Searched.example("mesi")
            .replace("invariant coherent =", "invariant coherent = Cache[0].line == invalid ||");
    assertThat(Searched.of(pointed, 170, ExploreOptions.DEFAULT).get("coherent").verdict())
        .isEqualTo(Verdict.HOLDS);
  }

  @Test
  void autoLeavesCountersWhereTheirDiagramsGrow() {
    String text =
        """
        system S { param n = 8 process P[n] { var a: 0..4 = 0 var b: 0..3 = 0
          rule up when (count p: P | p.a == 1) * (count p: P | p.b == 1) <= (count p: P | p.a != 2) { a := (a + 1) % 5 }
          rule side when ((count p: P | p.a == a) + (count p: P | p.b == 2)) % 3 == 1 && (count p: P | p.b != 0) < 3 { b := (b + 1) % 4 } } }
        """;
    assertThat(Searched.of(text, 8, ExploreOptions.DEFAULT).search().headline())
        .contains("all 88,062 orbits");
  }

  @Test
  void aHoverSaysWhereEachLocalIsLive() throws IOException {
    Instance phases = Searched.read(Searched.example("phases"), Map.of()).instance().orElseThrow();
    assertThat(Counters.liveness(phases, Brute.BUDGET))
        .map(note -> note.text().split("[.:]")[0])
        .containsExactly("Live everywhere", "Live where pc is holdsX", "Live where pc is holdsY");
  }
}
