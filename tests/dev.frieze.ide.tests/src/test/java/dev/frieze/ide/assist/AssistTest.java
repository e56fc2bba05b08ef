package dev.frieze.ide.assist;

import static dev.frieze.ide.draft.Samples.PROCESSES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.review.Remark;
import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;
import dev.frieze.oracle.Brute;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssistTest {
  private static final String RING =
      """
      system Ring {
        letters idle, token, `var`
        transducer Mine {
          start first
          accept first
          first -> first : any
        }
        %s
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          pc := busy;        # pc := §;                # idle busy from    # quit
          pc := busy;        # pc := b§;               # busy              # idle
          pc := busy;        # from.§;                 # pc                # owner
          pc := busy;        # ow§;                    # owner             # pc
          pc := busy;        # §;                      # from pc each      # idle
          (self, ask)        # (self, §)               # ask quit          # busy
          p.pc == idle       # p.pc == §               # idle busy         # from
          pc: Phase          # pc: §                   # bool Client Phase # owner
          emits hello        # e§                      # emits             # each
          emits hello        # emits §                 #                   # pc
          capacity n         # §                       # capacity          # n
          of Client          # of §                    # Client            # full
          service hello*     # service h§              # hello             # head
          service hello*     # inv§                    # invariant         # index
          AG EF index(p) < n # A§                      # AG AF             # p
          var pc: Phase = idle # r§                    # rule              # rotation
          holds the lock.    # §                       #                   # var
          """)
  void proposesWhatFitsAmongProcesses(String old, String typed, String wanted, String unwanted) {
    assertThat(labels(PROCESSES.replace(old, typed)))
        .containsAll(wanted == null ? List.of() : List.of(wanted.split(" ")))
        .doesNotContain(unwanted);
  }

  @Test
  void aNameInBackticksIsProposedBeforeTheyAreClosed() {
    String text = PROCESSES.replace("busy}", "`very busy`}").replace("pc := busy", "pc := `ve§");
    assertThat(labels(text)).containsExactly("`very busy`");
  }

  @Test
  void aFaultInAnotherRuleDoesNotSpoilTheProposals() {
    String text = PROCESSES.replace("free(self)", "free(self").replace("pc := busy", "pc := §");
    assertThat(labels(text)).startsWith("idle", "busy").doesNotContain("quit");
  }

  @Test
  void proposesInARuleThatHasNoBodyYet() {
    String text = PROCESSES.replace("    rule ask", "    rule go when pc == §\n    rule ask");
    assertThat(labels(text)).startsWith("idle", "busy").doesNotContain("quit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          action go = any* §          # idle token `var` any
          action go = idle/t§         # token
          symmetry §                  # full rotation reflection swap rename Mine
          symmetry swap f§            # fixing
          symmetry rename(idle -> t§  # token
          sy§                         # symmetry synthesize
          initial v§                  # `var`
          synthesize N { waive i§ }   # injective
          action go { start q accept q q -> § } # q
          action §                    #
          """)
  void proposesWhatFitsAmongWords(String typed, String wanted) {
    assertThat(String.join(" ", labels(RING.formatted(typed))))
        .isEqualTo(Objects.requireNonNullElse(wanted, ""));
  }

  @Test
  void theTemplatesOfAnEmptyFileAreModels() {
    List<Proposal> systems = Completion.at(Draft.of(""), 0).proposals();
    assertThat(systems).hasSize(2);
    for (Proposal system : systems) {
      String text = system.template().replace("${cursor}", "").replaceAll("\\$\\{(\\w+)}", "$1");
      assertThat(Models.read(new Source("", text), Brute.BUDGET).diagnostics()).isEmpty();
    }
  }

  @Test
  void aHoverShowsTheDeclarationWithItsCommentAndTheRemarksOnIt() {
    Remark live = Remark.hover(new SourceRange(PROCESSES.indexOf("owner"), 5), "always live");
    assertThat(Hover.at(Draft.of(PROCESSES), List.of(live), PROCESSES.indexOf("owner :=")))
        .map(Hover::text)
        .hasValue(
            "always live\n\nvariable owner, line 6\n// Who holds the lock.\nvar owner: Client? = none");
  }

  @Test
  void aHoverExplainsAKeywordAtItsLevel() {
    Draft draft = Draft.of(PROCESSES);
    assertThat(Hover.at(draft, List.of(), PROCESSES.indexOf("EF")))
        .map(Hover::text)
        .hasValue("EF: On some path, in some state.");
    assertThat(Hover.at(draft, List.of(), PROCESSES.indexOf("=="))).isEmpty();
  }

  private static List<String> labels(String marked) {
    return Completion.at(Draft.of(marked.replace("§", "")), marked.indexOf('§'))
        .proposals()
        .stream()
        .map(Proposal::label)
        .toList();
  }
}
