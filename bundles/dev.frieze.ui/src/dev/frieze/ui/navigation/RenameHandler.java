package dev.frieze.ui.navigation;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.navigation.Renaming;
import dev.frieze.ui.editing.EditorHandler;
import dev.frieze.ui.editing.TextEdits;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.texteditor.ITextEditor;

/** Asks for a new name for what the caret is on, and changes it everywhere. */
public final class RenameHandler extends EditorHandler {
  @Override
  protected void run(ITextEditor editor, ITextViewer viewer) {
    Carets.withSymbol(
        editor,
        (draft, symbol) -> {
          InputDialog dialog =
              new InputDialog(
                  editor.getSite().getShell(),
                  "Rename",
                  "New name for this " + symbol.kind().noun() + ":",
                  symbol.name(),
                  null);
          if (dialog.open() == Window.OK) {
            String name = dialog.getValue();
            TextEdits.compute(
                "Rename",
                editor,
                (text, budget) ->
                    Renaming.edits(Draft.of(text, budget), symbol.range().offset(), name, budget));
          }
        });
  }
}
