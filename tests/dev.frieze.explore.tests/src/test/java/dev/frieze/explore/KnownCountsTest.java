package dev.frieze.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Verdict;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples' counts, from an independent interpreter or a closed form. */
class KnownCountsTest {
  @ParameterizedTest
  @CsvSource({
    "token-mutex, n=4, 48, 9",
    "token-mutex, n=6, 256, 13",
    "queue-lock, n=4, 129, 9",
    "queue-lock, n=6, 3913, 13",
    "mesi, n=4, 24, 7",
    "mesi, n=6, 76, 9",
    "filter, n=4, 18165, 969",
    "filter, n=5, 409308, ",
    "filter, n=6, , 21412",
    "mcs, n=3, 373, 65",
    "mcs, n=6, 1220875, ",
    "philosophers, n=5, 242, 50",
    "phases, n=2, 4464, 2262",
    "readers-writers, '', 312, 52",
    "readers-writers, n=8 readers=4, 1808, 95",
    "allocator, '', 272, 63",
    "allocator, n=8 urgent=4, 3328, 145",
    "recovery, n=6, 10212, 10212",
    "preemption, n=6, 15882, ",
    "bulk-transfer, segments=20 slots=4, 3080, ",
    "stop-and-wait, '', 360, ",
    "token-mutex, n=200, , 401",
    "mesi, n=200, , 203",
    "queue-lock, n=30, , 61",
    "israeli-jalfon, length=6, 63, 12",
    "arbiter, length=5, 48, 9",
    "polarity, length=10, 1024, 512"
  })
  void everyClaimHoldsInSoManyStatesAndOrbits(
      String example, String parameters, Long states, Long orbits) throws IOException {
    Analysis analysis = Explored.example(example, parameters);
    Optional.ofNullable(states)
        .ifPresent(count -> assertHolds(analysis, ExploreOptions.Reduction.NONE, count));
    Optional.ofNullable(orbits)
        .ifPresent(count -> assertHolds(analysis, ExploreOptions.Reduction.GROUP, count));
  }

  @ParameterizedTest
  @ValueSource(strings = {"NONE", "GROUP"})
  void threadsChangeNoCountAndNoLength(ExploreOptions.Reduction reduction) throws IOException {
    String text =
        Files.readString(Folders.EXAMPLES.resolve("filter.frieze"))
            .replace(
                "symmetry full",
                """
                invariant fewWait = (count p: Proc | p.pc == waiting && p.level > 1) < 3
                property served = forall p: Proc | AG (p.pc == waiting -> AF p.pc == critical)
                fair forall p: Proc | p.pc != critical
                """);
    Analysis analysis =
        new Analysis(
            Explored.read(text), Map.of("n", reduction == ExploreOptions.Reduction.NONE ? 4L : 5L));
    assertThat(
            IntStream.of(1, 2, 5)
                .mapToObj(
                    threads ->
                        summary(
                            Explored.of(analysis, reduction, Brute.BUDGET.withThreads(threads))))
                .distinct())
        .singleElement()
        .asString()
        .contains("fewWait fails", "served fails", "explored all");
  }

  private static List<String> summary(Explored explored) {
    return explored.results().stream()
        .map(
            result ->
                result.headline()
                    + (result.verdict().equals(Verdict.FAILS)
                        ? Explored.run(result).moves().size()
                        : ""))
        .toList();
  }

  private static void assertHolds(
      Analysis analysis, ExploreOptions.Reduction reduction, long count) {
    Explored explored = Explored.of(analysis, reduction, Brute.BUDGET);
    assertThat(explored.states()).isEqualTo(count);
    assertThat(explored.results())
        .allMatch(result -> result.isWarning() || result.verdict().equals(Verdict.HOLDS));
  }

  /**
   * Graphs, functions and bracelets up to isomorphism: A000088, A001372 and A000029 of the OEIS.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          var e: array [P] of array [P] of bool = false process P[7] { rule r(q: P) when q != self { e[self][q] := true; e[q][self] := true } } # 1044
          process P[8] { var f: P = self rule r(q: P) { f := q } }                                                                              # 951
          process P[12] { var b: bool = any rule l { b := pred(self).b } rule r { b := succ(self).b } }                                         # 224
          """)
  void orbitsAreThoseThatCombinatoricsCounts(String members, long orbits) {
    assertHolds(
        new Analysis(Explored.read("system S { " + members + " }")),
        ExploreOptions.Reduction.GROUP,
        orbits);
  }
}
