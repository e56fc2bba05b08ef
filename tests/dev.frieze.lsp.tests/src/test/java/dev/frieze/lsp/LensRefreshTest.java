package dev.frieze.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.lsp.client.Buffer;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.junit.jupiter.api.Test;

class LensRefreshTest extends ServerCase {
  @Override
  void declare(ClientCapabilities abilities) {
    abilities.setWorkspace(new WorkspaceClientCapabilities());
    abilities.getWorkspace().setCodeLens(new CodeLensWorkspaceCapabilities(true));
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
