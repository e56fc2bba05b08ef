package dev.frieze.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Source;
import dev.frieze.model.Exhausted;
import dev.frieze.oracle.Brute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosticsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          action x = idle/tokn                         # ERROR <tokn> unknown letter 'tokn'; did you mean 'token'?
          action x = idle symetry                      # ERROR <symetry> unknown letter 'symetry'; did you mean 'symmetry'?
          acton x = idle                               # ERROR <acton> expected the next member or '}' but found 'acton'; did you mean 'action'?
          symmetry rotaton                             # ERROR <rotaton> unknown pattern 'rotaton'; did you mean 'rotation'?
          action x idle                                # ERROR <idle> expected '=' or '{' but found 'idle'
          action x = idle -> token                     # ERROR <->> expected the next member or '}' but found '->'; a step that reads a and writes b is 'a/b'
          invariant idle*                              # ERROR <*> did not expect '*' here; an invariant has a name
          letters any                                  # ERROR <any> expected a letter but found 'any'
          letters idle                                 # ERROR <idle> the letter 'idle' is declared twice
          letters `a                                   # ERROR <`> this backtick is never closed
          letters a×b                                  # ERROR <a×b> 'a×b' is not an identifier
          /* open                                      # ERROR </> this comment is never closed
          param n: 2.. = 4                             # ERROR <letters idle, token> 'letters' belongs to the word level
          valid idle/token                             # ERROR <idle/token> a set of words writes nothing
          valid idle valid token                       # ERROR <valid token> 'valid' is given twice
          action x { start z accept r q -> r : idle }  # ERROR <z> unknown state 'z'
          action x { accept r q -> r : idle }          # ERROR <{> this block has no start state
          action x { start q accept q q -> q : idle push s } # ERROR <idle push s> only a pushdown has a stack
          symmetry rename(idle -> token) by 2          # ERROR <rename(idle -> token)> 'by' applies only to
          transducer swap = any* symmetry swap         # ERROR <swap> 'swap' is both a pattern of the library and yours
          pushdown P { start p accept p p -> p : any pop s } # ERROR <any pop s> unknown stack symbol 's'
          symmetry swap by 0                            # ERROR <by 0> a block has at least one position
          symmetry swap fixing 99999999999             # ERROR <fixing 99999999999> this number is too large
          synthesize G { require totl }                # ERROR <totl> unknown condition 'totl'; did you mean 'total'?
          synthesize G { require total waive total }   # ERROR <total> 'total' is both required and waived
          synthesize G { map (idle) -> () }            # ERROR <map (idle) -> ()> a pattern keeps the length
          synthesize G { permute (0 3) at length 3 }   # ERROR <permute (0 3) at length 3> a word of length 3 has no position 3
          pushdown P { start p accept p p -> p : any, any push s, any pop s } # ERROR <P> P is not height-unambiguous: at length 2
          action x { start q accept q, lost q -> q : idle } # WARNING <lost> no edge from the start reaches the accepting state 'lost'
          action x { start q accept q q -> end : idle }     # WARNING <end> state 'end' leads to no accepting state
          action x = idle/token valid idle*            # WARNING <x> the action 'x' has no steps between valid words
          action x = any initial [] invariant i = any*            # WARNING <i> no valid word is initial
          """)
  void marksTheCause(String members, String expected) {
    assertThat(Texts.diagnostics("system S { letters idle, token " + members + " }"))
        .singleElement()
        .asString()
        .startsWith(expected);
  }

  @Test
  void refusesWhatIsNoModel() {
    assertThat(Texts.diagnostics(" \n")).singleElement().asString().contains("the file is empty");
    assertThat(Texts.diagnostics("PK\3\4\0\0")).singleElement().asString().contains("binary");
    assertThat(Texts.diagnostics("system caf\uFFFD"))
        .singleElement()
        .asString()
        .contains("not UTF-8");
  }

  @Test
  void refusesInputPastTheLimits() {
    String start = "system S { letters a action x = ";
    assertThat(
            Texts.diagnostics(
                start + "(".repeat(Limits.NESTING) + "a" + ")".repeat(Limits.NESTING) + "}"))
        .isEmpty();
    assertThat(Texts.diagnostics(start + "(".repeat(100_000)))
        .singleElement()
        .asString()
        .contains("nested too deeply");
    assertThat(Texts.diagnostics(start + "a ".repeat(Limits.CHARACTERS)))
        .singleElement()
        .asString()
        .contains("too large");
    assertThat(Texts.diagnostics(start + "a? ".repeat(4000) + "}"))
        .singleElement()
        .asString()
        .contains("this automaton is too large");
  }

  @Test
  void aCancelledParseStops() {
    Source source =
        new Source(
            "test", "system S { letters a valid " + "a ".repeat(10_000) + "syntax error ) }");
    assertThatThrownBy(() -> Models.read(source, Brute.BUDGET.cancelledWhen(() -> true)))
        .isInstanceOf(Exhausted.class);
  }

  @Test
  void positionsCountLinesOfAnyEndingAndCharacters() {
    Source source = new Source("test", "a\r\nb\rc\n\n\uD83D\uDE00\tx");

    assertThat(source.position(source.text().indexOf('x'))).isEqualTo(new Source.Position(5, 3));
  }
}
