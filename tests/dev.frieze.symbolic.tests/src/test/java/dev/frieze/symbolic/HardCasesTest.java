package dev.frieze.symbolic;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Counters;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.CounterOptions.Analyses;
import dev.frieze.model.CounterOptions.Each;
import dev.frieze.oracle.Brute;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Models that the generator seldom makes. */
class HardCasesTest {
  private static String system(String members) {
    return "system S { param n: 0.. = 3 " + members + " }";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // Two tokens that swap, and may name one process.
        """
        var a: P? = none var b: P? = none
        process P[n] { var x: 0..1 = 0
          rule take when x == 0 { a := self } rule copy { b := a }
          rule swap(t: P?) when t == a { a := b; b := t } rule poke when a != none { a.x := 1 - a.x } }
        property same = AG (a == b && a != none -> a.x == b.x) property apart = AG EF a != b
        """,
        // A process that waits twice, in a queue of tuples, beside a token.
        """
        var last: P? = none channel q: (P, bool) capacity 3
        process P[n] { var x: bool = false rule ask { q ! (self, x) } }
        process Server { rule serve { q ? (let who, let v); who.x := !v; last := who } }
        property served = forall p: P | AG (head(q).1 == p -> EX last == p)
        property starves = forall p: P | AF p.x
        """,
        // A token in the queue, which passes to the next in line.
        """
        var holder: P? = none channel q: P capacity n
        process P[n] { var busy: bool = false
          rule ask when !busy { q ! self; busy := true }
          fair rule enter when holder == none && len(q) > 0 { holder := head(q) }
          fair rule leave when holder == self { q ? self; holder := none; busy := false } }
        property served = forall p: P | AG (p.busy -> AF holder == p)
        """,
        // Each counted process must be fair; that some always move is not enough.
        """
        process P[n] { var done: bool = false var t: bool = false
          fair rule finish when !done { done := true } rule idle { t := !t } }
        property all = AF (forall p: P | p.done) property never = AF (forall p: P | p.t)
        """,
        // The loop of the counters permutes the processes.
        """
        var turn: P = P[1]
        process P[n] { var x: 0..1 = 0 rule pass(p: P) when turn == self && p != self { turn := p } }
        fair forall p: P | turn == p
        property round = forall p: P | AG AF turn == p property stays = exists p: P | EF EG turn != p
        property rests = AF (exists p: P | p.x == 1)
        """,
        // No reset: a second go would undo the first, or the order would matter.
        """
        process P[n] { var x: 0..2 = 0
          rule up when x < 2 { x := x + 1 }
          rule turn { each p: P { p.x := (p.x + 1) % 3 } }
          rule copy { each p: P { if p != self { p.x := x } else { p.x := 0 } } } }
        property next = AG EX (exists p: P | p.x == 0) invariant low = (count p: P | p.x == 2) < n
        """,
        // The rest of the rule looks at what a reset did, and then fails.
        """
        var g: 0..1 = 0
        process P[n] { var x: 0..2 = 0 var y: bool = false
          rule up when x < 2 { x := x + 1 }
          rule wipe(v: 1..2) when x == 2 { each p: P { p.y := p.x == v }; g := count p: P | p.y; each p: P { p.y := false } } }
        """,
        // A branch whose 'each' changes only shared data.
        """
        var g: bool = any
        process P[n] { var x: bool = false
          rule go { x := !x; if g { each p: P { g := false } } } }
        invariant all = (count p: P | p.x || !p.x) == n
        """,
        // Mailboxes, a broadcast that can block, and a choice of initial values.
        """
        channel box[P]: 0..1 capacity 2
        process P[n] { var v: 0..1 = any rule get { box[self] ? let m; v := m } }
        process Hub { rule all(m: 0..1) { each p: P { box[p] ! m } } }
        property agree = AG EF (forall p: P | p.v == 1) invariant short = forall p: P | len(box[p]) < 2 || p.v == 0
        """,
        // Processes that start differently, and arithmetic with signs.
        """
        var g: -3..3 = -3
        process P[n] { var x: 0..1 = if index(self) == 0 then 1 else 0
          rule mix when x == 1 { g := (g * g - 5) / -3 % 4; x := 0 } rule set when g > -1 { x := 1; g := -g } }
        property one = forall p: P | AF p.x == 0 invariant sign = g != 2
        """
      })
  void countersAndPlainBddsAgreeWithTheExplicitEngine(String members) {
    List<CounterOptions> options =
        List.of(
            new CounterOptions(Analyses.ALL, Each.PARALLEL),
            new CounterOptions(Analyses.ALL, Each.SERIAL),
            new CounterOptions(Analyses.NONE, Each.AUTO));
    assertThat(GeneratedAgreementTest.counted(system(members), options)).isEmpty();
    GeneratedAgreementTest.plain(system(members));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aFamilyOfOneOrNoneIsNotCounted(int n) {
    String text =
        system(
            "var o: P? = none process P[n] { var x: bool = false fair rule go when !x { x := true; o := self } } property p = forall p: P | AF o == p");
    Searched.of(text, n, Searched.COUNTERS).agreeWith(Searched.of(text, n, Searched.EXPLICIT), n);
  }

  @Test
  void deadVariablesAreNeverListed() {
    String locals =
        IntStream.range(0, 12).mapToObj(i -> "var v" + i + ": 0..9 = any").collect(joining(" "));
    String rules =
        IntStream.range(0, 12)
            .mapToObj(
                i ->
                    "rule set%d(v: 0..9) when pc == 2 * %<d { v%<d := v; pc := pc + 1 } rule use%<d when v%<d >= 0 && pc == 2 * %<d + 1 { pc := (pc + 1) %% 24 }"
                        .formatted(i))
            .collect(joining(" "));
    assertThat(counters("process P[n] { var pc: 0..23 = 0 " + locals + " " + rules + " }"))
        .isEqualTo(
            "Counters of P: 24,000,000,000,000 before analysis, over 2,000 after local reachability, 132 after liveness.");
  }

  @Test
  void valuesThatAreKnownAtAProgramPointNeedOneCounter() {
    assertThat(
            counters(
                "process P[n] { var pc: 0..2 = 0 var x: 0..9 = 0 rule go when x >= 0 { pc := (pc + 1) % 3; x := 3 * pc } }"))
        .isEqualTo(
            "Counters of P: 30 before analysis, 3 after local reachability, 3 after liveness.");
  }

  @Test
  void aVariableThatAClaimOrAnotherProcessReadsIsLive() {
    String rule = "process P[n] { var x: 0..3 = 0 rule set(v: 0..3) { x := v } } ";
    assertThat(counters(rule)).endsWith(" 1 after liveness.");
    assertThat(counters(rule + "invariant i = forall p: P | p.x < 4"))
        .endsWith(" 4 after liveness.");
    assertThat(counters(rule + "process Q { rule look(p: P) when p.x == 1 { } }"))
        .endsWith(" 4 after liveness.");
  }

  @Test
  void aLongCounterexampleIsShortestAndReal() {
    String text =
        system(
            "process P[n] { var x: 0..2 = 0 rule up when x < 2 { x := x + 1 } } invariant some = exists p: P | p.x < 2");
    assertThat(Searched.of(text, 200, Searched.COUNTERS).run("some").moves()).hasSize(400);
  }

  private static String counters(String members) {
    Analysis analysis = Searched.read(system(members), Map.of());
    CounterOptions options = new CounterOptions(Analyses.ALL, Each.AUTO);
    return ((Counters.Program)
            Counters.translate(analysis.instance().orElseThrow(), options, Brute.BUDGET))
        .notes()
        .get(1);
  }
}
