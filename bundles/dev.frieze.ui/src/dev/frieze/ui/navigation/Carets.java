package dev.frieze.ui.navigation;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.ui.editing.Drafts;
import dev.frieze.ui.editing.TextEdits;
import dev.frieze.ui.parts.Background;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ui.texteditor.ITextEditor;

/** Finds the symbol at an editor's caret, without holding up the UI thread. */
final class Carets {
  private Carets() {}

  /** Calls back on the UI thread, or says in the status line that there is none. */
  static void withSymbol(ITextEditor editor, BiConsumer<Draft, Symbol> action) {
    ITextViewer viewer = editor.getAdapter(ITextViewer.class);
    IDocument document = viewer.getDocument();
    int offset = viewer.getSelectedRange().x;
    new Background("Finding a name", viewer.getTextWidget())
        .start(
            budget -> Drafts.of(document, budget),
            draft -> {
              Optional<Symbol> symbol = draft.symbolAt(offset);
              if (symbol.isPresent() && draft.text().equals(document.get())) {
                action.accept(draft, symbol.get());
              } else {
                TextEdits.complain(editor, "Put the caret on a name that this model declares.");
              }
            });
  }
}
