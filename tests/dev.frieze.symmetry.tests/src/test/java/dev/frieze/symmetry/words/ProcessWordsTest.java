package dev.frieze.symmetry.words;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Word;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Source;
import dev.frieze.model.Action;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Failure;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.State;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.oracle.process.AllStates;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the words of a model against its interpreter, on every well-typed state of small sizes. */
public class ProcessWordsTest {
  private static final String FAMILY = "process P[n] { var pc: {a, b} = a var x: 0..2 = 0 %s }";

  public static Instance instance(String text, Map<String, Long> parameters) {
    Reading reading = Models.read(new Source("test", text), BUDGET);
    assertThat(reading.system()).as("%s%s", text, reading.diagnostics()).isPresent();
    return Instance.of((ProcessSystem) reading.system().orElseThrow(), parameters);
  }

  @Property(tries = 60, seed = "1")
  void generatedModelsHaveTheSameStatesAndSteps(@ForAll long seed) {
    String text =
        GeneratedProcesses.text(
            seed,
            Feature.allBut(Feature.GROWING_RANGES, Feature.IDS_IN_LOCALS, Feature.PROPERTIES));
    Budget small = BUDGET.withMemory(8L << 20);
    Optional<ProcessWords> words =
        Exhausted.orEmpty(
            () -> Irregular.orEmpty(() -> ProcessWords.of(instance(text, Map.of()), small)));
    Assume.that(words.isPresent());
    agree(words.orElseThrow(), text, 2_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rule r when (count p: P | p.pc == a) == n - 1 { pc := b }",
        "rule r when index(self) >= n - 2 { x := n % 3 }",
        "rule r(q: P) when index(q) < index(self) { q.x := x }",
        "rule r(q: P) when index(q) == index(self) + 2 { q.pc := b }",
        "rule r when index(self) % 2 == 1 { x := index(self) }",
        "rule r { P[(index(self) + 1) % n].x := x }",
        "rule r { P[(index(self) + n - 1) % n].pc := P[n - 1].pc }",
        "rule r { P[index(self) + x].pc := b }",
        "rule r { x := count p: P | p.x > x }",
        "rule r when (count p: P | p.pc == a) + 2 * (count p: P | p.x == 1) <= 3 { x := 2 / x }",
        "rule r when (count p: P | p.x == 1) % 2 == 0 { x := if pc == a then 1 else index(self) }",
        "rule r when forall p: P | exists q: P | p != q && p.x == q.x { x := 1 }",
        "rule r { each p: P { succ(p).x := p.x } }",
        "rule r { each p: P { if p.pc == b { x := p.x } } }",
        "rule r { each p: P { each q: P { if p.x < q.x { p.pc := b } } } }",
        "rule r { each v: 0..2 { if exists p: P | p.x == v && p != self { x := v } } }",
        "rule r(q: P?) when q != self { if q == none { pc := b } else { q.x := x + 1 } }",
        "rule r { succ(succ(self)).x := 1; pred(self).x := 2; assert x == 0 }"
      })
  void countsIndicesAndBroadcastsKeepTheirMeaning(String rule) {
    String text =
        "system S { param n: 1.. = 3 " + FAMILY.formatted(rule) + " invariant live = !deadlocked }";
    assertThat(agree(ProcessWords.of(instance(text, Map.of()), BUDGET), text, 1_500)).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rule r when w < 9 { w := w + 2 }",
        "rule r when succ(self).w != 8 { w := pred(self).w; g := w % 9 }",
        "rule r(q: P) when q.w > g { q.w := (w + g) % 11 }",
        "rule r { each p: P { if p.w > 7 { g := p.w - 2 } } }"
      })
  void wideFieldsKeepTheirMeaning(String rule) {
    String text =
        "system S { param n: 1.. = 2 var g: 0..8 = 0 process P[n] { var w: 0..10 = 9 "
            + rule
            + " } }";

    assertThat(agree(ProcessWords.of(instance(text, Map.of()), BUDGET), text, 1_500)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          param n: 2..3 = 2 process P[n] { var t: bool = index(self) == 0 rule r { t := !t } } # 2
          param n: 0.. = 1 process P[2 * n + 1] { var t: bool = any rule r when index(self) == n % 2 { t := !t } } # 3
          param n: 2.. = 3 process P[n - 1] { var t: bool = any rule r when n > 3 { t := !t } } # 6
          param n: 1.. = 4 param k: 0..n = 3 process P[n] { var t: bool = any rule r when index(self) < k { t := !t } } # 4
          param n: 1.. = 3 var o: P = P[0] | P[2] process P[n] { rule r when o == self { o := succ(o) } } # 4
          param n: 1.. = 2 process P[n] { rule r when !F[index(self)].up { F[index(succ(self))].up := true } } process F[n] { var up: bool = false } # 6
          param n: 1.. = 2 channel c: (P?, bool) capacity 2 process P[n] { rule s(q: P?) { c ! (q, q == self) } rule r { c ? (let q, true); c ! (q, false) } } # 6
          """)
  void theValidLengthsAreTheSizesOfTheInstances(String members, int lengths) {
    String text = "system S { " + members + " }";
    assertThat(agree(ProcessWords.of(instance(text, Map.of()), BUDGET), text, 1_500))
        .isEqualTo(lengths);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          rule r when 2 * (count p: P | p.pc == a) > n { pc := b }                     # 2 * (count    # sets one count
          rule r when (count p: P | p.pc == a) == (count p: P | p.x == 1) { pc := b }  # count p       # sets one count
          rule r when index(self) * index(self) == 4 { pc := b }                       # index(self) * # multiplies
          rule r(i: 0..n) { pc := b }                                                  # i             # range of 'i' depends on n
          var next: P? = none                                                          # next          # holds an id for each
          var seen: array [P] of bool = false                                          # seen          # each pair
          var level: 0..n = 0                                                          # level         # range of 'level' depends on n
          var wide: array [0..20] of bool = false                                      # wide          # letters
          """)
  void whatIsNotRegularIsRefusedAtItsPlace(String member, String place, String reason) {
    String text = "system S { param n: 1.. = 3 " + FAMILY.formatted(member) + " }";
    assertThatThrownBy(() -> ProcessWords.of(instance(text, Map.of()), BUDGET))
        .hasMessageContaining(reason)
        .isInstanceOfSatisfying(
            Irregular.class,
            refusal ->
                assertThat(text.substring(refusal.range().offset(), refusal.range().end()))
                    .contains(place));
  }

  @Test
  void lettersReadLikeTheVariables() {
    String text =
        "system S { param n: 1.. = 2 var owner: P? = none var open: bool = false"
            + " process P[n] { var pc: {idle, busy} = idle } }";
    assertThat(ProcessWords.of(instance(text, Map.of()), BUDGET).system().alphabet().letters())
        .containsExactlyInAnyOrder(
            "idle",
            "busy",
            "idle,owner",
            "busy,owner",
            "idle;open",
            "busy;open",
            "idle,owner;open",
            "busy,owner;open");
  }

  /** Compares each length up to 6 that has few enough states, and returns how many there were. */
  private static int agree(ProcessWords words, String text, int mostStates) {
    int compared = 0;
    for (int length = 0; length <= 6; length++) {
      long valid = count(Languages.ofLength(words.system().valid(), length, BUDGET));
      int size = length;
      if (valid == 0) {
        assertThatThrownBy(() -> words.instance(size)).as(text).isInstanceOf(Exhausted.class);
      } else if (valid <= mostStates) {
        agree(words, words.instance(length), length, text);
        compared++;
      }
    }
    return compared;
  }

  private static void agree(ProcessWords words, Instance instance, int length, String text) {
    WordSystem system = words.system();
    Interpreter interpreter = new Interpreter(instance);
    Map<State, Word> all = new HashMap<>();
    AllStates.wellTyped(instance).forEach(state -> all.put(state, words.word(instance, state)));
    all.forEach((state, word) -> assertThat(words.state(instance, word)).as(text).isEqualTo(state));
    BiConsumer<Automaton, Predicate<State>> isSet =
        (language, member) ->
            same(
                Languages.ofLength(language, length, BUDGET),
                all.keySet().stream().filter(member).map(all::get),
                text);
    isSet.accept(system.valid(), state -> true);
    isSet.accept(system.initial().orElseThrow(), instance::isInitial);
    isSet.accept(
        words.failing(),
        state ->
            interpreter
                .moves()
                .anyMatch(move -> interpreter.fire(state, move) instanceof Interpreter.Failed));
    for (StateInvariant claim : instance.system().claims(StateInvariant.class)) {
      Irregular.orEmpty(() -> words.invariant(claim, BUDGET))
          .ifPresent(kept -> isSet.accept(kept.words(), state -> holds(interpreter, claim, state)));
    }
    Automaton valid = Languages.ofLength(system.valid(), length, BUDGET);
    for (int i = 0; i < system.actions().size(); i++) {
      List<Word> steps = new ArrayList<>();
      for (Move move : interpreter.moves(instance.system().rules().get(i)).toList()) {
        for (State state : all.keySet()) {
          if (interpreter.fire(state, move) instanceof Interpreter.Taken taken) {
            steps.add(Word.zip(all.get(state), all.get(taken.state())));
          }
        }
      }
      Action action = system.actions().get(i);
      same(
          action.steps().from(valid, BUDGET).pairs(),
          steps.stream(),
          action.name() + " of " + text);
    }
  }

  public static boolean holds(Interpreter interpreter, StateInvariant claim, State state) {
    try {
      return interpreter.value(claim.condition(), state) != 0;
    } catch (Failure failure) {
      return false;
    }
  }

  private static void same(Automaton finite, Stream<Word> expected, String what) {
    Set<Word> words = expected.collect(Collectors.toSet());
    assertThat(words.stream().filter(word -> !finite.accepts(word))).as(what).isEmpty();
    assertThat(count(finite)).as(what).isEqualTo(words.size());
  }

  private static long count(Automaton finite) {
    Automaton minimal = finite.minimal(BUDGET);
    return minimal.isEmpty() ? 0 : paths(minimal, 0, new long[minimal.states()]);
  }

  private static long paths(Automaton automaton, int state, long[] known) {
    if (known[state] == 0) {
      known[state] = automaton.accepts(state) ? 1 : 0;
      for (int edge = automaton.firstEdge(state); edge < automaton.endEdge(state); edge++) {
        known[state] =
            Math.min(1L << 60, known[state] + paths(automaton, automaton.target(edge), known));
      }
    }
    return known[state];
  }
}
