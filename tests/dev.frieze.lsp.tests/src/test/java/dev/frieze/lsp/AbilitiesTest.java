package dev.frieze.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.lsp.client.Buffer;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.junit.jupiter.api.Test;

/** What a client gains by saying that it can do more. */
class AbilitiesTest extends ServerCase {
  @Override
  void declare(ClientCapabilities abilities) {
    abilities.setWorkspace(new WorkspaceClientCapabilities());
    abilities.getWorkspace().setCodeLens(new CodeLensWorkspaceCapabilities(true));
    abilities.getWorkspace().setWorkspaceEdit(new WorkspaceEditCapabilities());
    abilities.getWorkspace().getWorkspaceEdit().setDocumentChanges(true);
    abilities
        .getTextDocument()
        .setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
  }

  @Test
  void templatesAreSnippetsWithTheLineEndsOfTheText() {
    Buffer buffer =
        client.open(
            "untitled:1", "system S {\r\n  letters `${a}`\r\n  initial any \r\n  pushd\r\n}");
    assertThat(
            buffer
                .completion(buffer.text().indexOf("pushd") + 5)
                .get(0)
                .getTextEdit()
                .getLeft()
                .getNewText())
        .startsWith("pushdown ${1:Name} {\r\n  start ${2:down}\r\n")
        .endsWith("${2:down} -> ${3:up}$0\r\n\\}");
    assertThat(
            buffer
                .completion(buffer.text().indexOf("any") + 4)
                .get(0)
                .getTextEdit()
                .getLeft()
                .getNewText())
        .isEqualTo("`\\${a\\}`");
  }

  @Test
  void anEditNamesItsVersion() {
    Buffer buffer = client.open("untitled:1", "");
    buffer.change("system S { letters a }");
    assertThat(
            buffer
                .rename(buffer.text().indexOf("a }"), "b")
                .getDocumentChanges()
                .get(0)
                .getLeft()
                .getTextDocument()
                .getVersion())
        .isEqualTo(2);
  }

  @Test
  void lensesComeEarlyAndTheClientIsToldOfLaterOnes() {
    Buffer slow = client.open("untitled:1", ServerTest.SLOW);
    int early = slow.lenses().size();
    assertThat(early).isLessThan(40);
    client.awaitRefresh();
    client.awaitRefresh();
    assertThat(slow.lenses()).hasSizeGreaterThan(early);
  }
}
