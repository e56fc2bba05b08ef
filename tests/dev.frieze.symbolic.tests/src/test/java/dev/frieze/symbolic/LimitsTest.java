package dev.frieze.symbolic;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.model.Budget;
import dev.frieze.model.Progress;
import dev.frieze.model.Verdict;
import dev.frieze.oracle.Brute;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What counters refuse, and what happens when a budget ends. */
class LimitsTest {
  /** The middle bits of a product have no small diagram. */
  private static final String PRODUCT =
      "system S { param n = 2 var a: 0..60000000 = any var b: 0..60000000 = any process P { rule r { } } invariant i = a * b != 1234567891011 }";

  @ParameterizedTest
  @CsvSource({
    "mcs, next, is local and holds a process id",
    "philosophers, pred(self), not fully symmetric",
    "readers-writers, index(self), not fully symmetric"
  })
  void aRefusalPointsAtItsCauseAndNamesTheEnginesThatApply(String name, String cause, String reason)
      throws IOException {
    String text = Searched.example(name);
    Searched searched = Searched.of(text, 4, Searched.COUNTERS);
    Evidence.Culprit culprit = searched.search().culprit().orElseThrow();
    assertThat(text.substring(culprit.range().offset(), culprit.range().end())).isEqualTo(cause);
    assertThat(culprit.reason()).contains(reason);
    assertThat(searched.search().headline()).contains("--engine explicit", "--reduction none");
    assertThat(searched.results()).allMatch(result -> result.verdict() == Verdict.Unknown.METHOD);
  }

  @Test
  void aPropertyAboutOneMemberLeavesTheOthersDecided() throws IOException {
    String text =
        Searched.example("token-mutex")
            .replace("symmetry full", "property first = EF owner == Client[0]");
    Searched searched = Searched.of(text, 3, Searched.COUNTERS);
    assertThat(searched.get("first").culprit()).isPresent();
    assertThat(searched.get("canEnter").verdict()).isEqualTo(Verdict.HOLDS);
  }

  @Test
  void anIndexTestThatAllMembersPassIsSymmetric() throws IOException {
    Analysis analysis = Searched.read(Searched.example("allocator"), Map.of("n", 3L, "urgent", 0L));
    Searched.of(analysis, Searched.COUNTERS)
        .agreeWith(Searched.of(analysis, Searched.EXPLICIT), "allocator");
  }

  @Test
  void aMailboxWithTooManyContentsIsRefused() {
    String text =
        "system S { param n = 2 channel c[P]: 0..999 capacity 5 process P[n] { rule r { c[self] ! 999 } } }";
    assertThat(Searched.of(text, 2, Searched.COUNTERS).search().culprit().orElseThrow().reason())
        .contains("too many possible contents");
  }

  @Test
  void aFullNodeTableGivesUnknown() {
    Result result =
        Searched.read(PRODUCT, Map.of())
            .explore(Searched.PLAIN, Brute.BUDGET.withMemory(10 << 20))
            .get(0);
    assertThat(result.verdict()).isEqualTo(Verdict.Unknown.MEMORY);
    assertThat(result.headline()).contains("BDD nodes is full");
  }

  @Test
  void aLongChainOfRulesNeedsNoRoundForEach() {
    String rules =
        IntStream.range(0, 200)
            .mapToObj(i -> "rule r%d when pc == %<d { pc := %d }".formatted(i, (i + 1) % 200))
            .collect(joining(" "));
    List<Progress> rounds = new ArrayList<>();
    Searched searched =
        new Searched(
            Searched.read("system S { process P { var pc: 0..199 = 0 " + rules + " } }", Map.of())
                .explore(Searched.PLAIN, Brute.BUDGET.reportingTo(rounds::add)));
    assertThat(searched.states()).isEqualTo(200);
    assertThat(rounds).last().extracting(Progress::describe).asString().contains("round 2,");
  }

  @Test
  void manyFamiliesFitASmallTable() {
    String families =
        IntStream.range(0, 30)
            .mapToObj(
                i ->
                    """
                    process F%d[3] { var busy: bool = false
                      rule enter when turn == %<d && free { free := false; busy := true }
                      rule leave when busy { free := true; busy := false; turn := %d } }
                    """
                        .formatted(i, (i + 1) % 30))
            .collect(joining());
    Analysis analysis =
        Searched.read(
            "system S { var turn: 0..29 = 0 var free: bool = true " + families + " }", Map.of());
    assertThat(
            new Searched(analysis.explore(Searched.COUNTERS, Brute.BUDGET.withMemory(64 << 20)))
                .states())
        .isEqualTo(60);
  }

  @Test
  void aSearchCanBeCancelled() {
    Budget budget = Brute.BUDGET.lasting(20);
    assertThat(Searched.read(PRODUCT, Map.of()).explore(Searched.PLAIN, budget))
        .allMatch(result -> result.verdict() == Verdict.Unknown.TIME);
  }
}
