package dev.frieze.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.language.text.Limits;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProcessDiagnosticsTest {
  private static final String MODEL =
      """
      system S {
        param n: 2.. = 3
        var x: 0..3 = 0
        var a: array [P] of bool = false
        channel c: (0..3, {req, ack}) capacity 1
        channel d[P]: 0..3 capacity 1
        process P[n] {
          var pc: {idle, busy} = idle
          rule r emits go { %s }
        }
        %s
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          pc := idel               # ERROR <idel> unknown name 'idel'; did you mean 'idle'?
          pc := ack                # ERROR <ack> 'ack' is not a value of {idle, busy}
          x := self                # ERROR <self> expected a number but found a member of P; 'index
          x := none                # ERROR <none> expected a number, which cannot be none
          a[0] := true             # ERROR <0> expected a member of P but found a number; 'P[
          a := true                # ERROR <a> 'a' is an array
          n := 1                   # ERROR <n> only a variable can be assigned
          x = 1                    # ERROR <=> did not expect '=' here; assign with ':='
          x := 1 x := 2            # ERROR <x> expected ';' or '}' but found 'x'
          x :=                     # ERROR <}> expected an expression but found '}'
          if x = 1 { }             # ERROR <=> expected '{' but found '='; compare with '=='
          x := 1.5                 # ERROR <1.5> numbers are whole
          x := any                 # ERROR <any> 'any' is only an initial value; a rule chooses with a parameter
          a[self] := 1             # ERROR <1> expected a truth value but found a number; write 'true' or 'false'
          assert count p: P | x == 3 <= 1 # ERROR <x == 3 <= 1> the body of 'count' reaches as far right
          if x { }                 # ERROR <x> expected a truth value but found a number
          assert self < self       # ERROR <self> expected a number
          assert 0 < x < 3         # ERROR <0 < x < 3> comparisons do not chain
          assert deadlocked        # ERROR <deadlocked> the rule 'r' cannot use 'deadlocked'
          assert AG true           # ERROR <AG true> a temporal formula can stand only in a 'property'
          assert lenn(c) == 0      # ERROR <lenn> unknown function 'lenn'; did you mean 'len'?
          assert head(c).3 == 0    # ERROR <3> a message of 'c' is a tuple
          d ! 1                    # ERROR <d> 'd' is several queues
          c ! 1                    # ERROR <1> a message of 'c' has 2 fields, not 1
          c ! (_, req)             # ERROR <_> '_' stands only for
          d[self] ? x              # WARNING <x> this compares the message with 'x'
          if true { c ? (let v, _) }; x := v # ERROR <v> unknown name 'v'
          """)
  void marksTheCauseInARule(String body, String start) {
    assertThat(Texts.diagnostics(MODEL.formatted(body, ""))).first().asString().startsWith(start);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          invariant i = pc == idle        # ERROR <pc> 'pc' belongs to P; say whose
          invariant i = P.pc == idle      # ERROR <P> 'P' is a family
          invariant i = self == self      # ERROR <self> 'self' has a meaning only inside a process
          invariant i = none == none      # ERROR <none> nothing here says
          var x: bool = true              # ERROR <x> the name 'x' is declared twice
          var y: bool                     # ERROR <y> 'y' needs an initial value
          var y: 0..3 = x                 # ERROR <x> an initial value cannot read the state
          var y: 0..x = 0                 # ERROR <x> a bound, a size or a default is fixed
          var y: int = 0                  # ERROR <int> a finite type is needed
          var y: boll = true              # ERROR <boll> unknown type 'boll'; did you mean 'bool'?
          var y: (bool, bool) = true      # ERROR <(bool, bool)> only a message can be a tuple
          var y: 0.. = 0                  # ERROR <=> expected an expression but found '='
          channel e: bool                 # ERROR <}> expected 'capacity' but found '}'
          param p = q param q = 1         # ERROR <q> a parameter can use only earlier ones
          type T = array [T] of bool      # ERROR <T> 'T' is declared in terms of itself
          define f(k: int) = f(k)         # ERROR <f(k)> 'f' uses itself
          define f = x && true            # ERROR <x> expected a truth value
          define f(k: int) = k progress f # ERROR <f> 'f' takes 1 argument, not 0
          progress x == 0                 # ERROR <x == 0> a measure of progress is an integer
          service go stop                 # WARNING <stop> no rule emits 'stop'
          service ()                      # WARNING <go> the service never allows 'go'
          service go/go                   # ERROR <go/go> a set of words writes nothing
          rule r {}                       # ERROR <rule> expected the next member or '}' but found 'rule'; a rule stands inside
          action a = b                    # ERROR <action> expected the next member or '}' but found 'action'; that belongs to the word level
          process Q[2] {} symmetry full   # ERROR <full> say which family this moves: add 'of P' or 'of Q'
          symmetry full of p              # ERROR <p> unknown family 'p'; did you mean 'P'?
          symmetry rename(req -> acc)     # ERROR <acc> unknown literal 'acc'; did you mean 'ack'?
          synthesize N { bounded req }    # ERROR <bounded req> this clause speaks of letters
          """)
  void marksTheCauseInAMember(String member, String start) {
    assertThat(Texts.diagnostics(MODEL.formatted("", member)))
        .singleElement()
        .asString()
        .startsWith(start);
  }

  @Test
  void reportsIndependentErrorsTogetherAndNoneThatFollows() {
    String text =
        MODEL.formatted(
            "x := one + two; e ? let v; x := v; y := 1",
            "var y: Three = 0  invariant i = y == four || five");
    assertThat(Texts.diagnostics(text))
        .extracting(message -> message.replaceAll(".*<(.*)>.*", "$1"))
        .containsExactly("one", "two", "e", "Three", "five");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          process Q { rule r { x == 1 } }          # ==    # assign with ':='
          process Q { rule r { x += 1 } }          # +     # 'x := x + 1'
          process Q { rule r { x := 1, x := 2 } }  # ,     # separated by ';'
          process Q { rule r { x := 1 | 2 } }      # |     # chooses with a parameter
          process Q { rule r { if true x := 1 } }  # x     # take braces
          process Q { rule r { for p: P {} } }     # p     # 'each p: P
          process Q { rule r { x := true ? 1 : 0 } } # ?   # 'if c then a else b'
          process Q { rule r if x == 1 {} }        # if    # 'rule name when
          process Q { rule r when true -> x := 1 } # :=    # 'rule name when
          process Q(3) {}                          # (     # 'process P[3]
          invariant forall p: P | true             # p     # a claim has a name
          invariant i: true                        # :     # '=' after the name
          invariant i = true and true              # and   # '&&'
          invariant i = not true                   # true  # 'not' is '!'
          invariant i = true => true               # =     # '->'
          invariant i = x <> 1                     # >     # '!='
          invariant i = forall p in P | true       # in    # 'forall p: P | …'
          invariant i = forall p, q: P | true      # ,     # 'p: P, q: P'
          property p = G F true                    # F     # 'AG AF p'
          var y = 0                                # =     # 'var x: 0..3 = 0'
          var y: bool[3] = true                    # [     # 'array [0..2] of bool'
          var y: bool = true;                      # ;     # no ';'
          const k = 3                              # const # 'param n = 3'
          """)
  void advisesOnAHabitFromAnotherLanguage(String member, String token, String advice) {
    assertThat(Texts.diagnostics(MODEL.formatted("", member)))
        .singleElement()
        .asString()
        .startsWith("ERROR <" + token + "> ")
        .contains(advice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"x := if true then else", "assert true && && true", "assert true || || true"})
  void givesNoAdviceThatDoesNotFit(String body) {
    assertThat(Texts.diagnostics(MODEL.formatted(body, "")))
        .singleElement()
        .asString()
        .doesNotContain(";");
  }

  @Test
  void stopsAfterManyErrors() {
    assertThat(Texts.diagnostics(MODEL.formatted("x := nothing; ".repeat(2 * Limits.ERRORS), "")))
        .hasSize(Limits.ERRORS);
  }

  @Test
  void aLongConjunctionIsNotDeep() {
    assertThat(Texts.diagnostics(MODEL.formatted("assert true" + " && x < 4".repeat(5000), "")))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          invariant i =     # !                   # true         # ''
          invariant i =     # forall b: bool |    # b            # ''
          invariant i =     # true ->             # true         # ''
          progress          # 1 +                 # 1            # ''
          progress          # if true then 1 else # 1            # ''
          property p =      # AG                  # true         # ''
          property p =      # true && AG true &&  # true         # ''
          invariant i = a   # [a                  # ''           # ]
          invariant i = P[0] # .pc                # ''           # ''
          var y:            # array [bool] of     # bool = true  # ''
          var y:            # 0..count b:         # bool         # | true
          var y:            # count b:            # 0..1         # | true..1
          service           # (                   # go           # )
          process Q { rule r { # if true {        # ''           # }
          process Q { rule r { # if true {} else  # {} } }       # ''
          """)
  void refusesWhatIsTooDeep(String start, String opening, String middle, String closing) {
    String member =
        start + (" " + opening).repeat(1000) + " " + middle + (" " + closing).repeat(1000);
    assertThat(Texts.diagnostics(MODEL.formatted("", member)))
        .first()
        .asString()
        .contains("limit is");
  }

  @Test
  void refusesDefinitionsThatExplode() {
    for (String step : List.of("d%2$d + d%2$d", "drop(d%2$d, d%2$d)")) {
      String chain =
          IntStream.range(1, 40)
              .mapToObj(i -> ("define d%1$d = " + step).formatted(i, i - 1))
              .collect(joining("\n", "define d0 = x define drop(u: int, v: int) = 0\n", ""));
      assertThat(Texts.diagnostics(MODEL.formatted("", chain)))
          .isNotEmpty()
          .allMatch(message -> message.contains("definitions written out"));
    }
  }
}
