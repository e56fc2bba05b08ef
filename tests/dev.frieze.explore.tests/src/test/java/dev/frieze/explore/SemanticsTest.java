package dev.frieze.explore;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Result;
import dev.frieze.explore.rules.Cursor;
import dev.frieze.explore.rules.Program;
import dev.frieze.explore.search.Lifting;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.process.StateGraph;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Corners of the language and of the search, each with its answer worked out by hand. */
class SemanticsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          var x: 0..2 = 0 process P { rule r { x := x + 1 } }                                      # after 3 steps: the value 3 is outside the range 0..2
          var x: 0..1 = 1 process P { rule r { x := x - 1 } rule s { assert 1 / x > 0 } }          # after 2 steps
          var o: P? = none process P[2] { var b: bool = false rule r when o.b { } }                # after 1 step: none is used
          var x: 0..3 = 0 process P[2] { rule r { each p: P { x := index(p) } } }                  # write different values to x
          channel c: bool capacity 4 process P[2] { rule r { each p: P { c ! true } } }            # use the queue c
          process P[2] { var b: bool = false rule r when P[2].b { } }                              # P has no member 2
          process P[2] { var o: P? = none } invariant i = exists p: P | index(p) == 0 || p.o.o == p # in an initial state: none is used
          var x: 0..1 = 1 process P { rule r { x := 0 } } property p = AG 1 / x == 1               # after 1 step: this divides by zero
          """)
  void aFailureOfTheModelHasItsRun(String members, String message) {
    assertThat(Explored.of(members).get(Claim.Kind.ERROR).headline()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          process P[3] { var b: bool = false rule r { b := true } } property p = forall q: P | AF q.b                          # fails, for q = P[0], on an endless run
          process P[3] { var b: bool = false fair rule r { b := true } } property p = forall q: P | AF q.b                     # holds
          process P[3] { var b: bool = false rule r { b := !b } } fair forall q: P | q.b property p = forall q: P | AG AF q.b  # holds
          process P[3] { var b: bool = false rule r { b := !b } } fair exists q: P | q.b property p = forall q: P | AG AF q.b  # fails
          process P { var b: bool = false } property p = AX !P.b && EG !P.b                                                    # holds
          process P { var b: bool = false } property p = AF P.b                                                                # fails, on an endless run
          process P { var b: bool = false } fair P.b property p = AF P.b                                                       # holds, with no fair path
          process P[40] { var b: bool = any } property p = exists q: P | AG !q.b                                               # fails, in an initial state
          """)
  void propertiesSpeakOfFairPaths(String members, String verdict) {
    assertThat(Explored.of(members).get(Claim.Kind.PROPERTY).headline()).startsWith("p " + verdict);
  }

  @ParameterizedTest
  @ValueSource(strings = {"g", "!g"})
  void aRunIsWholeWhereAValueParameterComesBeforeAProcess(String start) {
    Explored explored =
        Explored.of(
            """
            var g: bool = any
            var done: bool = false
            process P[3] {
              var b: bool = false
              rule set(v: bool, q: P) { q.b := v }
              rule end(q: P) { done := true }
            }
            property p = %s || AX !done
            """
                .formatted(start));
    assertThat(Explored.run(explored.get(Claim.Kind.PROPERTY)).moves())
        .extracting(move -> move.rule().name())
        .containsExactly("end");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          succ(self).b                 # index(self) % 2 == 0 # 4 # rotation of P, of order 2
          succ(self).b || pred(self).b # false                # 4 # dihedral on P, of order 8
          succ(self).b || pred(self).b # index(self) == 0     # 5 # reflection of P[1..4], of order 2
          """)
  void aGroupIsNamedForWhatItDoesToTheRing(String guard, String start, int size, String name) {
    Explored explored =
        Explored.of(
            "process P[%d] { var b: bool = %s rule r when %s { b := !b } }"
                .formatted(size, start, guard));
    assertThat(explored.get(Claim.Kind.EXPLORATION).details()).contains("Group: " + name + ".");
  }

  @Test
  void parametersMayEachBeBoundedByTheOneBefore() {
    String chain =
        IntStream.range(1, 60)
            .mapToObj(i -> "param p%d: p%d..p%2$d = p%2$d".formatted(i, i - 1))
            .collect(joining(" "));
    assertThat(
            Explored.of("param p0 = 2 " + chain + " process P[p59] { var b: bool = any }").states())
        .isEqualTo(3);
  }

  @ParameterizedTest
  @EnumSource
  void aClaimThatFailsComesBeforeAMoveThatFailsInAStateAsDeep(ExploreOptions.Reduction reduction) {
    String text =
"""
system S {
  process P[2] { var x: 0..1 = any  rule r when x == 0 { assert false } }
  invariant i = forall p: P | 1 / (1 - p.x) == 1
}
""";
    Explored explored = Explored.of(new Analysis(Explored.read(text)), reduction, Brute.BUDGET);
    assertThat(Explored.run(explored.get(Claim.Kind.ERROR)).moves()).isEmpty();
  }

  @Test
  void aLoopOfTheQuotientIsRepeatedUntilTheRealRunCloses() {
    Run run =
        Explored.run(
            Explored.of(
                    "var token: P = any process P[5] { rule pass when token == self { token := succ(self) } } property p = AF false")
                .get(Claim.Kind.PROPERTY));
    assertThat(run.loop()).hasValue(0);
    assertThat(run.moves()).hasSize(5);
  }

  @Test
  void aLargeSearchStopsOnceEveryInvariantIsRefuted() {
    Explored explored =
        Explored.of(
            "process P[60] { var x: 0..3 = 0 rule r when x < 3 && index(self) >= 0 * x { x := (x + index(self)) % 4 } } invariant i = P[1].x < 2");
    assertThat(Explored.run(explored.get(Claim.Kind.INVARIANT)).moves()).hasSize(2);
    assertThat(explored.get(Claim.Kind.EXPLORATION).verdict()).isEqualTo(Verdict.Unknown.BOUND);
  }

  @Test
  void runningOutIsUnknownAndSaysHowFarTheSearchGot() throws IOException {
    Analysis analysis = Explored.example("philosophers", "n=30");
    Map<Verdict, Budget> budgets =
        Map.of(
            Verdict.Unknown.MEMORY,
            Brute.BUDGET.withMemory(4 << 20),
            Verdict.Unknown.TIME,
            Brute.BUDGET.within(Duration.ofMillis(500)));
    budgets.forEach(
        (reason, budget) ->
            assertThat(Explored.of(analysis, ExploreOptions.Reduction.NONE, budget).results())
                .extracting(Result::verdict)
                .containsOnly(reason));
    assertThat(
            Explored.of(
                    analysis, ExploreOptions.Reduction.NONE, budgets.get(Verdict.Unknown.MEMORY))
                .get(Claim.Kind.EXPLORATION)
                .headline())
        .matches(
            "the search at n=30 stopped after [0-9,]+ states, to depth [0-9,]+: it needs more than .*");
  }

  @Test
  void aProgramRunsAfterBeingSerialised() throws IOException, ClassNotFoundException {
    Instance instance = Explored.example("mcs", "").instance().orElseThrow();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new ObjectOutputStream(bytes).writeObject(Program.compile(new Points(instance), List.of()));
    Cursor cursor =
        ((Program)
                new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
            .cursor();
    State start = instance.firstInitial();
    Interpreter interpreter = new Interpreter(instance);
    assertThat(
            new Interpreter.Taken(
                new State(Lifting.step(cursor, start.codes(), rule -> true, rule -> {}))))
        .isEqualTo(interpreter.fire(start, interpreter.moves().findFirst().orElseThrow()));
  }

  /** Each queue spans several words, and the items in them follow from the source's counter. */
  @Test
  void longQueuesKeepTheirOrder() throws IOException {
    Explored explored =
        Explored.of(
            Explored.example("pipeline", "slots=30 numbers=5"),
            ExploreOptions.Reduction.NONE,
            Brute.BUDGET);
    assertThat(explored.states()).isEqualTo(31 * 31 * 31 * 5);
    assertThat(explored.results()).extracting(Result::verdict).containsOnly(Verdict.HOLDS);
  }

  /** Past a few rules, only those whose first test some process passes are tried. */
  @Test
  void manyRulesReachWhatTheInterpreterDoes() {
    String rules =
        IntStream.range(0, 300)
            .mapToObj(
                i ->
                    "rule r%d when %s { pc := %d; g := !g }"
                        .formatted(
                            i,
                            List.of(
                                    "pc == %d && !g",
                                    "succ(self).pc == %d", "pc + 1 == %d && g", "pc == %d + 40")
                                .get(i % 4)
                                .formatted(i % 13),
                            i * 7 % 11))
            .collect(joining(" "));
    Analysis analysis =
        new Analysis(
            Explored.read(
                "system S { var g: bool = false process P[3] { var pc: 0..11 = 0 "
                    + rules
                    + " } }"));
    assertThat(Explored.of(analysis, ExploreOptions.Reduction.NONE, Brute.BUDGET).states())
        .isEqualTo(StateGraph.of(analysis.instance().orElseThrow()).size())
        .isGreaterThan(100);
  }
}
