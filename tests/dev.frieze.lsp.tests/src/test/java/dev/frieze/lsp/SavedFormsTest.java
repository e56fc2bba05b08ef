package dev.frieze.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.frieze.lsp.client.Buffer;
import dev.frieze.lsp.client.Client;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.FoldingRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** However a text was saved, each answer is about the same words, and each edit keeps the form. */
class SavedFormsTest extends ServerCase {
  private static final String URI = "file:///my%20mod%C3%A8les/v%C3%A9rou.frieze";
  private static final String LOCK =
      """
      // Une écluse 😀
      system Lock {
        param n: 2.. = 3
        // <b>Who</b> & "why": ``` *it* [is](x)
        var propriétaire: 𝒞lient? = none
        process 𝒞lient[n] {
          var pc: {idle, `<i> & "x"`} = idle
          rule enter when /* 😀 */ propriétaire == none && index(self)
              > 0 { propriétaire := self }
        }
        /* 😀 */ symmetry full
      }
      """;

  enum Form {
    PLAIN,
    CRLF,
    CR,
    BYTE_ORDER_MARK,
    TABS,
    NO_FINAL_NEWLINE,
    DECOMPOSED;

    String of(String text) {
      return switch (this) {
        case PLAIN -> text;
        case CRLF -> text.replace("\n", "\r\n");
        case CR -> text.replace("\n", "\r");
        case BYTE_ORDER_MARK -> "\uFEFF" + text;
        case TABS -> text.replace("  ", "\t");
        case NO_FINAL_NEWLINE -> text.stripTrailing();
        case DECOMPOSED -> Normalizer.normalize(text, Normalizer.Form.NFD);
      };
    }
  }

  @ParameterizedTest
  @EnumSource
  void answersPointAtTheSameWords(Form form) {
    Buffer lock = client.open(URI, form.of(LOCK));
    String name = form == Form.DECOMPOSED ? form.of("propriétaire") : "propriétaire";
    int use = lock.text().indexOf(name + " ==");
    assertThat(lock.diagnostics(2).subList(0, 2))
        .satisfiesExactly(
            claim -> assertThat(text(lock, claim.getRange())).isEqualTo("full"),
            cause ->
                assertThat(text(lock, cause.getRange())).startsWith("index(self)").endsWith("> 0"));
    assertThat(lock.references(use))
        .hasSize(3)
        .allMatch(place -> place.getUri().equals(URI) && text(lock, place.getRange()).equals(name));
    assertThat(lock.definition(use).get(0).getRange().getStart())
        .isEqualTo(lock.position(lock.text().indexOf(name)));
    assertThat(lock.symbols().get(0).getChildren())
        .extracting(member -> text(lock, member.getSelectionRange()))
        .containsExactly("n", name, "𝒞lient", "symmetry");
    assertThat(lock.folds()).extracting(FoldingRange::getStartLine).containsExactly(1, 5, 7);
    assertThat(lock.completion(use + name.length()))
        .extracting(CompletionItem::getLabel)
        .containsExactly("propriétaire");
  }

  @ParameterizedTest
  @EnumSource
  void aHoverIsTheSameTextInsideAFence(Form form) {
    Buffer lock = client.open(URI, form.of(LOCK));
    assertThat(hover(lock, ": 𝒞lient?", -1))
        .isEqualTo(
            """
            ``````text
            variable propriétaire, line 5
            // <b>Who</b> & "why": ``` *it* [is](x)
            var propriétaire: 𝒞lient? = none
            ``````""");
    assertThat(hover(lock, "<i>", 0)).startsWith("```text\nliteral <i> & \"x\", line 7\n");
    assertThat(hover(lock, "Lock", 0)).contains("// Une écluse 😀\nsystem Lock");
  }

  @ParameterizedTest
  @EnumSource
  void editsKeepTheForm(Form form) {
    Buffer lock = client.open(URI, form.of(LOCK));
    assertThat(applied(lock, lock.rename(lock.text().indexOf("𝒞"), "Peer")))
        .isEqualTo(form.of(LOCK.replace("𝒞lient", "Peer")));
    lock.lenses();
    assertThat(applied(lock, lock.actions(lock.text().indexOf("full")).get(0).getEdit()))
        .isEqualTo(form.of(LOCK.replace("full", "full fixing 1")));
    assertThat(applied(lock, lock.actions(lock.text().indexOf("Lock")).get(0).getEdit()))
        .isEqualTo(form.of(LOCK.replace("full\n", "full\n\n  symmetry full fixing 1\n")));
    String tidy = LOCK.replace("/* 😀 */ symmetry", "/* 😀 */\n  symmetry");
    assertThat(applied(lock, lock.formatting()))
        .isEqualTo(form == Form.TABS || form == Form.NO_FINAL_NEWLINE ? tidy : form.of(tidy));
  }

  @ParameterizedTest
  @EnumSource
  void aPeersFileIsCheckedButNeverEdited(Form form) throws IOException {
    for (Path file : Folders.files(Folders.EXAMPLES.resolve("imported"))) {
      String text = Files.readString(file);
      Buffer peer = client.open(URI, form.of(text));
      List<CodeLens> lenses = peer.lenses();
      assertThat(lenses).isNotEmpty();
      for (CodeLens lens : lenses) {
        assertThat(peer.actions(peer.text().indexOf(text(peer, lens.getRange())))).isEmpty();
      }
      assertThat(peer.completion(peer.text().indexOf("init"))).isEmpty();
      assertThat(Client.await(peer.colours()).getData()).isEmpty();
      assertThatThrownBy(peer::formatting).hasMessageContaining("frieze export");

      peer.change(form.of(text.replaceFirst("init:", "/* é😀 */ init ; ")));
      assertThat(text(peer, peer.diagnostics(1).get(0).getRange())).isEqualTo(";");
    }
  }

  private static String hover(Buffer buffer, String at, int shift) {
    String text =
        buffer
            .hover(buffer.text().indexOf(at) + shift)
            .orElseThrow()
            .getContents()
            .getRight()
            .getValue();
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
