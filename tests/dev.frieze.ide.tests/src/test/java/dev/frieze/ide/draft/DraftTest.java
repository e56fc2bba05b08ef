package dev.frieze.ide.draft;

import static dev.frieze.ide.draft.Samples.PROCESSES;
import static dev.frieze.ide.draft.Samples.WORDS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.ide.navigation.Fold;
import dev.frieze.language.text.Limits;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DraftTest {
  @Test
  void aKeywordThatIsUsedAsANameIsNoKeyword() {
    assertThat(words(WORDS, Role.NAME)).isEqualTo("swap push pop pop map");
    assertThat(words(WORDS, Role.LETTER)).isEqualTo("start 0 start 0 0 start 0 start");
    assertThat(words(WORDS, Role.KEYWORD))
        .isEqualTo(
            "system letters action any pushdown start accept push symmetry by then then per action"
                + " synthesize waive total hint states");
  }

  @Test
  void findsCommentsNumbersAndLibraryPatterns() {
    assertThat(words(WORDS, Role.COMMENT)).isEqualTo("// Keywords as names /* note */");
    assertThat(words(WORDS, Role.NUMBER)).isEqualTo("2 3");
    assertThat(words(WORDS, Role.PATTERN)).isEqualTo("rotation rename");
  }

  @Test
  void aNameHasTheRoleOfWhatItNames() {
    assertThat(words(PROCESSES, Role.VARIABLE))
        .isEqualTo("owner line pc pc line owner line pc owner");
    assertThat(words(PROCESSES, Role.LETTER))
        .isEqualTo("idle busy ask quit idle idle hello ask busy hello");
    assertThat(words(PROCESSES, Role.NAME)).isEqualTo("Lock free ask free enter live");
    assertThat(words(PROCESSES, Role.BINDER)).isEqualTo("p p from from p p");
    assertThat(words(PROCESSES, Role.PARAMETER)).isEqualTo("n n n n");
    assertThat(words(PROCESSES, Role.PATTERN)).isEqualTo("index full");
    assertThat(words(PROCESSES, Role.KEYWORD)).startsWith("system param").contains("AG EF");
  }

  @Test
  void coloursSurviveErrors() {
    assertThat(words("system S { letters a ) ) action go = a symmetry swap }", Role.KEYWORD))
        .contains("system", "letters", "action", "symmetry");
    for (String fault : List.of("when owner == ", "when owner == 3", "when owner == `no")) {
      assertThat(words(PROCESSES.replace("when owner == none", fault), Role.VARIABLE))
          .isEqualTo(words(PROCESSES, Role.VARIABLE));
    }
  }

  @Test
  void coloursSurviveMoreErrorsThanAreReported() {
    String text =
        PROCESSES.replace("  service", "  fair unknown\n".repeat(2 * Limits.ERRORS) + "  service");
    assertThat(words(text, Role.VARIABLE)).isEqualTo(words(PROCESSES, Role.VARIABLE));
    assertThat(words(text, Role.PATTERN)).endsWith("full");
  }

  @Test
  void anUnclosedCommentRunsToTheEnd() {
    String text = "system S { /* letters a }";
    assertThat(words(text, Role.KEYWORD)).isEqualTo("system");
    assertThat(words(text, Role.COMMENT)).isEqualTo("/* letters a }");
  }

  @Test
  void namesOfOneSpellingAreToldApart() {
    Draft draft = Draft.of(PROCESSES);
    Symbol parameter = draft.symbolAt(PROCESSES.indexOf("p.pc")).orElseThrow();
    assertThat(draft.occurrences(parameter))
        .extracting(SourceRange::offset)
        .containsExactly(PROCESSES.indexOf("p: Client)"), PROCESSES.indexOf("p.pc"));
    assertThat(draft.symbolAt(PROCESSES.indexOf("ask)")).orElseThrow().range().offset())
        .isEqualTo(PROCESSES.indexOf("ask,"));
  }

  @Test
  void theOutlineListsTheMembers() {
    Entry system = Draft.of(PROCESSES).outline().orElseThrow();
    assertThat(system.children())
        .extracting(entry -> entry.keyword() + " " + entry.name() + entry.detail())
        .containsExactly(
            "param n = 3",
            "type Phase = {idle, busy}",
            "var owner: Client?",
            "channel line: (Client, {ask, quit})",
            "define free",
            "process Client[n]",
            "property live",
            "service hello*",
            "symmetry full of Client");
    assertThat(system.pathTo(PROCESSES.indexOf("from ==")))
        .extracting(Entry::name)
        .containsExactly("Lock", "Client", "enter");
  }

  @Test
  void membersAndRunsOfCommentsFold() {
    assertThat(Fold.of(Draft.of("// a\n// b\n" + PROCESSES)))
        .containsExactly(
            new Fold(0, 1, true),
            new Fold(2, 24, false),
            new Fold(11, 19, false),
            new Fold(15, 18, false));
  }

  @Test
  void aFoldEndsBeforeALineThatBeginsTheNext() {
    String text =
        "system S { process P { rule r {\nif a {\nb := 1\n} else { // why\nb := 2\n}\n} } }";
    assertThat(Fold.of(Draft.of(text)))
        .containsExactly(new Fold(0, 6, false), new Fold(1, 2, false), new Fold(3, 5, false));
  }

  private static String words(String text, Role role) {
    return Draft.of(text).lexemes().stream()
        .filter(lexeme -> lexeme.role().equals(Optional.of(role)))
        .map(Lexeme::text)
        .collect(joining(" "));
  }
}
