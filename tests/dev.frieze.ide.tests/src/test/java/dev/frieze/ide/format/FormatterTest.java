package dev.frieze.ide.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Lexeme;
import dev.frieze.ide.draft.Samples;
import dev.frieze.ide.text.Comments;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FormatterTest {
  @Test
  void laysOutProcesses() {
    assertThat(
            format(
                """
                system S
                {param n : 2 .. =3 var a:array[0 .. n - 1]of{x,y} ?=none process P [n]{


                rule go (v:0..1) when!(v==-1){a [v]:=x;}
                rule longer when true{ }
                rule tall { if true { assert true }
                else { a[0] := y;
                   // why
                a[1] := y } } } invariant i=forall p:P|true
                  // because
                &&index (p)<n}"""))
        .isEqualTo(
            """
            system S {
              param n: 2.. = 3
              var a: array [0..n-1] of {x, y}? = none
              process P[n] {
                rule go(v: 0..1) when !(v == -1) { a[v] := x; }
                rule longer      when true       {}
                rule tall {
                  if true { assert true }
                  else {
                    a[0] := y;
                    // why
                    a[1] := y
                  }
                }
              }
              invariant i = forall p: P | true
                  // because
                  && index(p) < n
            }
            """);
  }

  @Test
  void laysOutWordsAndKeepsTheLineEndingAndByteOrderMark() {
    String tidy =
        """
        \uFEFF// Head
        system S {
          letters a, b

          action go     = any* a/b [^a]+ // one
                        | b/a
          action longer = (a | b)?       // two
          transducer T {
            start q
            q    -> next : a/b, b
            next -> q    : any
          }
          symmetry rename(a -> b, b -> a)
        }
        """;
    String untidy = tidy.replaceAll(" +", " ").replace("/b", " / b").replace("\n\n", "\n \n\t\n");
    assertThat(format(untidy.replace("\n", " \r\n"))).isEqualTo(tidy.replace("\n", "\r\n"));
    assertThat(Formatter.edits(tidy)).isEmpty();
  }

  @Test
  void linesUpOnlyWhatIsAlikeAndLooksPastContinuedLines() {
    String tidy =
        """
        system S {
          process P {
            rule first when a
                && b {}
            rule go    when c {}
            rule quiet(v: bool) {}
            rule q emits e      {}
          }
        }
        """;
    assertThat(format(tidy.replaceAll(" +", " "))).isEqualTo(tidy);
    assertThat(format("system S { invariant i never a\n| b }"))
        .isEqualTo("system S {\n  invariant i never a\n              | b\n}\n");
  }

  @Test
  void refusesASyntaxErrorButNotATypeError() {
    assertThatThrownBy(() -> format("system S { letters }")).isInstanceOf(Refusal.class);
    assertThat(format("system S{var x:bool=3}")).isEqualTo("system S {\n  var x: bool = 3\n}\n");
  }

  @Property(tries = 300, seed = "3")
  void keepsEveryTokenAndIsIdempotent(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> gaps =
        List.of("\n", "\n\n\n", "\t", " /* c */ ", " // c\n", "\n/* c\n d */\n", "\n// c\n");
    List<String> texts = Samples.all();
    StringBuilder scrambled = new StringBuilder();
    for (String token : tokens(texts.get(random.nextInt(texts.size())))) {
      String gap = random.nextInt(6) == 0 ? gaps.get(random.nextInt(gaps.size())) : " ";
      scrambled.append(token).append(token.startsWith("//") ? "\n" : gap);
    }
    String once = format(scrambled.toString());
    assertThat(tokens(once)).isEqualTo(tokens(scrambled.toString()));
    assertThat(format(once)).isEqualTo(once);
  }

  @Test
  void commentsToggleBothWays() {
    String text = "a\r\n  b\r\n\r\n    c\r\nd";
    String commented = Edit.apply(text, Comments.toggle(text, new SourceRange(4, 13)));
    assertThat(commented).isEqualTo("a\r\n  // b\r\n\r\n  //   c\r\nd");
    assertThat(Edit.apply(commented, Comments.toggle(commented, new SourceRange(4, 19))))
        .isEqualTo(text);
  }

  private static List<String> tokens(String text) {
    return Draft.of(text).lexemes().stream().map(Lexeme::text).toList();
  }

  private static String format(String text) {
    return Edit.apply(text, Formatter.edits(text));
  }
}
