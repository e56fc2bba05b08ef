package dev.frieze.lsp;

import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.jspecify.annotations.Nullable;

/** What a client has said that it can do. */
record Abilities(boolean snippets, boolean markdown, boolean versionedEdits, boolean lensRefresh) {
  static final Abilities NONE = new Abilities(false, false, false, false);

  static Abilities of(@Nullable ClientCapabilities declared) {
    Optional<TextDocumentClientCapabilities> text =
        Optional.ofNullable(declared).map(ClientCapabilities::getTextDocument);
    Optional<WorkspaceClientCapabilities> workspace =
        Optional.ofNullable(declared).map(ClientCapabilities::getWorkspace);
    return new Abilities(
        text.map(all -> all.getCompletion())
            .map(completion -> completion.getCompletionItem())
            .map(item -> item.getSnippetSupport())
            .orElse(false),
        text.map(all -> all.getHover())
            .map(hover -> hover.getContentFormat())
            .orElse(List.of())
            .contains(MarkupKind.MARKDOWN),
        workspace
            .map(all -> all.getWorkspaceEdit())
            .map(edit -> edit.getDocumentChanges())
            .orElse(false),
        workspace
            .map(all -> all.getCodeLens())
            .map(lens -> lens.getRefreshSupport())
            .orElse(false));
  }
}
