package dev.frieze.ide.colouring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ColouringTest {
  private static final String MODEL =
      """
      // Keywords as names
      system swap {
        letters start, 0
        action push = any* start/0 /* note */ [^0]
        pushdown pop { start accept  accept accept  accept -> accept : start push then }
        symmetry rotation by 2 then pop then rename(0 -> start) per action
        synthesize map { waive total  hint states 3 }
      }
      """;

  @Test
  void aKeywordThatIsUsedAsANameIsNoKeyword() {
    assertThat(words(MODEL, Role.NAME)).containsExactly("swap", "push", "pop", "pop", "map");
    assertThat(words(MODEL, Role.LETTER))
        .containsExactly("start", "0", "start", "0", "0", "start", "0", "start");
    assertThat(String.join(" ", words(MODEL, Role.KEYWORD)))
        .isEqualTo(
            "system letters action any pushdown start accept push symmetry by then then per action"
                + " synthesize waive total hint states");
  }

  @Test
  void findsCommentsNumbersAndLibraryPatterns() {
    assertThat(words(MODEL, Role.COMMENT)).containsExactly("// Keywords as names", "/* note */");
    assertThat(words(MODEL, Role.NUMBER)).containsExactly("2", "3");
    assertThat(words(MODEL, Role.PATTERN)).containsExactly("rotation", "rename");
  }

  @Test
  void keywordsSurviveASyntaxError() {
    assertThat(words("system S { letters a ) ) action go = a symmetry swap }", Role.KEYWORD))
        .contains("system", "letters", "action", "symmetry");
  }

  @Test
  void anUnclosedCommentRunsToTheEnd() {
    String text = "system S { /* letters a }";
    assertThat(words(text, Role.KEYWORD)).containsExactly("system");
    assertThat(words(text, Role.COMMENT)).containsExactly("/* letters a }");
  }

  @Property(tries = 300)
  void spansLieInOrderWithinAnyText(@ForAll("damaged") String text) {
    int end = 0;
    for (Span span : Colouring.of(text)) {
      assertThat(span.range().offset()).isGreaterThanOrEqualTo(end);
      assertThat(span.range().length()).isPositive();
      end = span.range().end();
    }
    assertThat(end).isLessThanOrEqualTo(text.length());
  }

  @Provide
  Arbitrary<String> damaged() {
    Arbitrary<Integer> offsets = Arbitraries.integers().between(0, MODEL.length());
    return Combinators.combine(
            offsets,
            Arbitraries.of("", "`", "/*", "}", "😀", "\0", "\r\n", "(".repeat(200)),
            offsets)
        .as((cut, noise, rest) -> MODEL.substring(0, cut) + noise + MODEL.substring(rest));
  }

  private static List<String> words(String text, Role role) {
    return Colouring.of(text).stream()
        .filter(span -> span.role() == role)
        .map(span -> text.substring(span.range().offset(), span.range().end()))
        .toList();
  }
}
