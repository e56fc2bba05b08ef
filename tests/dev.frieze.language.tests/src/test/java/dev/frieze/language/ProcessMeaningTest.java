package dev.frieze.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.frieze.automata.Word;
import dev.frieze.language.text.Source;
import dev.frieze.model.Pattern;
import dev.frieze.model.Spelling;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Failure;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Service;
import dev.frieze.model.process.State;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.model.process.Valuation;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What process models mean, as the interpreter runs them. */
class ProcessMeaningTest {
  private static final String DECLARATIONS =
      """
      param n: 2.. = 3
      type Mode = {off, on}
      var mode: {on, off} = on
      var other: {on, broken} = on
      var on: bool = false
      var grid: array [P] of array [bool] of -1..n = -1
      var nobody: P? = none
      channel c: (0..3, P?) capacity 2
      define limit = n - 1
      define twice(x: int) = x + x
      define many(k: 0..9, f: bool) = (count i: 1..5 | i <= k && f) == k
      define first = off
      process P[n] {
        var me: P = self
        var rank: 0..limit = limit - index(self)
        define above(q: P) = rank > q.rank
      }
      process Boss { var level: 0..9 = 7 }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 + 2 * 3 - 4 - 1 == 2 && -7 / 2 == -4 && (0 - 1) % n == n - 1",
        "false -> false -> false",
        "true || false && false",
        "nobody != none -> nobody.rank == 0",
        "!(nobody != none && nobody.rank == 0)",
        "mode == on && on == other && !on && first != mode",
        "forall m: Mode | m == mode || m == off",
        "forall p: P, b: bool | grid[p][b] == -1 && p.me == p",
        "(count p: P? | true) == n + 1",
        "P[0].above(P[1]) && !succ(P[0]).above(pred(P[1])) && Boss.level == 7",
        "twice(twice(limit)) == 8",
        "forall k: 0..5 | many(k, exists i: 0..1 | i == 0)",
        "(if mode == on then none else P[0]) == nobody",
        "head(c) == none && head(c).1 == none && head(c) != (_, none) && len(c) == 0"
      })
  void holds(String condition) {
    assertThat(value(DECLARATIONS + "invariant i = " + condition)).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          nobody.rank == 0                  # none is used
          head(c).1 + 1 == 1                # none is used
          P[n] == nobody                    # no member 3
          many(n * 4, true)                 # outside the range 0..9
          exists p: P | 1 / index(p) == 1   # divides by zero
          """)
  void fails(String condition, String reason) {
    assertThatThrownBy(() -> value(DECLARATIONS + "invariant i = " + condition))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          c ! (2, b); c ? (let v, b); x := v                                      # {x=2}
          c ! (1, a); c ? (let v, _); c ! (v + 1, b);                             # {c=[(2, b)]}
          c ! (1, a); c ? (_, b)                                                  # Disabled
          c ! (1, a); c ? (7, _)                                                  # Disabled
          c ! (1, a); if head(c) == (1, a) && head(c).2 == a { x := 1 }; c ? _    # {x=1}
          if x == 1 { x := 1 } else if x == 0 { x := 2 } else { x := 3 } x := x + 1 # {x=3}
          each i: 0..1, j: bool { if j { row[i] := i + 1 } }                      # {row[0]=1, row[1]=2}
          x := x - 1                                                              # -1 is outside
          row[x + 2] := 0                                                         # 2 is outside
          c ! (4, a)                                                              # 4 is outside
          assert x > 0                                                            # assertion
          """)
  void runs(String body, String outcome) {
    Instance instance =
        instance(
            "var x: 0..3 = 0  var row: array [0..1] of 0..2 = 0  channel c: (0..3, {a, b}) capacity 1"
                + " process P { rule r { %s } }".formatted(body));
    Interpreter interpreter = new Interpreter(instance);
    State start = instance.firstInitial();
    Interpreter.Outcome result =
        interpreter.fire(start, interpreter.moves().findFirst().orElseThrow());
    assertThat(
            result instanceof Interpreter.Taken taken
                ? Valuation.changes(instance, start, taken.state()).toString()
                : result.toString())
        .contains(outcome);
  }

  @Test
  void eachCellChoosesItsInitialValue() {
    Instance instance = instance("var a: array [bool] of 0..3 = 0 | 2  var b: bool? = any");
    assertThat(
            IntStream.range(0, instance.cells()).map(i -> (int) instance.initialCodes(i).count()))
        .containsExactly(2, 2, 3);
  }

  @Test
  void anAtomGuardsThoseThatAreReadInItsState() {
    Instance instance =
        instance(
            DECLARATIONS
                + "property p = (exists q: P | q == nobody) -> forall r: P | (nobody.rank == 0 || AX true)");
    Formula.Junction implication =
        (Formula.Junction) instance.system().claims(TemporalProperty.class).get(0).formula();
    Formula.Quantified all = (Formula.Quantified) implication.right();
    Expr guarded = all.atoms().findFirst().orElseThrow();

    assertThat(
            new Interpreter(instance)
                .value(guarded, instance.firstInitial(), List.of(all.binder()), List.of(0L)))
        .isZero();
    assertThat(guarded.walk().filter(Expr.Quantified.class::isInstance))
        .singleElement()
        .matches(inner -> ((Expr.Quantified) inner).binder().slot() != all.binder().slot());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          x && !A || exists i: bool | i      # Atom
          x && A && AG x == A                # Junction Atom Temporal Atom
          AG !x && EF x                      # Junction Temporal Atom Temporal Atom
          !A[x U E[A U EX EX]]               # Not Until Atom Until Atom Temporal Atom
          always(EF x)                       # Temporal Temporal Atom
          forall i: bool | AF -1 < 0         # Quantified Temporal Atom
          AG progress                        # Temporal Atom
          """)
  void theLargestPartsWithoutTimeAreAtoms(String formula, String shape) {
    ProcessSystem system =
        system(
            "var x: bool = true  var A: bool = true  var EX: bool = true  var progress: bool = true"
                + "  define always(f: bool) = AG f  property p = "
                + formula);
    assertThat(
            system
                .claims(TemporalProperty.class)
                .get(0)
                .formula()
                .walk()
                .map(part -> part.getClass().getSimpleName())
                .collect(joining(" ")))
        .isEqualTo(shape);
  }

  @Test
  void readsFairnessProtocolsAndSymmetries() {
    ProcessSystem system =
        system(
            """
            param n = 2
            process F[n] { var s: {a, b} = a  fair rule r emits go {} rule t {} }
            process G[n] {}
            fair forall p: F, q: G | p.s == a
            fair (forall p: F | p.s == a)
            service { start q accept q q -> q : go }
            symmetry rotation of F, G fixing 1 per rule
            symmetry rename(a -> b, b -> a)
            """);
    assertThat(system.rules()).extracting(Rule::fair).containsExactly(true, false);
    assertThat(system.fairness()).extracting(fair -> fair.binders().size()).containsExactly(2, 0);
    assertThat(system.claims(Service.class).get(0).words().accepts(Word.of(0, 0))).isTrue();
    assertThat(system.claims(ProcessSymmetry.class))
        .extracting(claim -> List.of(claim.pattern(), claim.families().size(), claim.perAction()))
        .containsExactly(
            List.of(new Pattern.Permutation(Pattern.Shape.ROTATION, 1).fixing(1), 2, true),
            List.of(new Pattern.Renaming(List.of(1, 0)), 0, false));
    assertThat(((ProcessSymmetry) Models.claim("swap of G", system, Brute.BUDGET)).families())
        .containsExactly(system.families().get(1));
  }

  @Test
  void aKeywordIsAName() {
    Set<String> words = new TreeSet<>(Texts.keywords());
    words.removeIf(word -> !Spelling.isIdentifier(word));
    words.removeAll(Set.of("if", "let", "assert", "any"));
    words.addAll(List.of("A", "E", "EX", "index", "head", "bool"));
    for (String word : words) {
      for (String members :
          List.of(
              "invariant W = W == 0 var W: 0..1 = 0 process P { rule W when W < 1 { W := W + 1 } } progress W",
              "var x: {W, z} = W process P { rule r when x == W emits e { x := W } } invariant i = x == W service e",
              "channel W: 0..1 capacity 1 process P { rule r { W ! len(W); W ? _ } }",
              "param W: 1.. = 1 var x: W..W = W process P[W] {} invariant i = forall W: P | W == W")) {
        String text = "system S { " + members.replace("W", word) + " }";
        assertThat(Texts.diagnostics(text)).as(text).isEmpty();
      }
    }
  }

  @Test
  void theSharedModelsLoadAsTheyStand() throws IOException {
    Path models = Folders.SHARED.resolve("models");
    assumeTrue(Files.isDirectory(models));
    for (Path file : Folders.files(models)) {
      if (file.toString().endsWith(".frieze")) {
        assertThat(Texts.diagnostics(Files.readString(file))).as(file.toString()).isEmpty();
      }
    }
  }

  private static long value(String members) {
    Instance instance = instance(members);
    Expr condition = instance.system().claims(StateInvariant.class).get(0).condition();
    return new Interpreter(instance).value(condition, instance.firstInitial());
  }

  private static Instance instance(String members) {
    return Instance.of(system(members), Map.of());
  }

  private static ProcessSystem system(String members) {
    Reading reading = Models.read(new Source("test", "system S { " + members + " }"), Brute.BUDGET);
    assertThat(reading.diagnostics()).isEmpty();
    return (ProcessSystem) reading.system().orElseThrow();
  }
}
