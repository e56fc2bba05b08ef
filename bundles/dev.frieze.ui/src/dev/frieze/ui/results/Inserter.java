package dev.frieze.ui.results;

import dev.frieze.ide.jobs.Edits;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.parts.Background;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/** Adds a finding's source text to its model, as one edit that Undo takes back. */
final class Inserter {
  private Inserter() {}

  static void insert(String members, ModelFile file, IWorkbenchPage page, Background parsing) {
    Optional<ITextEditor> editor = file.open(page, true);
    Optional<IDocument> document = file.document();
    if (editor.isEmpty()
        || document.isEmpty()
        || !((ITextEditorExtension2) editor.get()).validateEditorInputState()) {
      return;
    }
    Source source = new Source(file.name(), document.get().get());
    parsing.<Runnable>start(
        budget -> {
          try {
            Edits.Insertion insertion = Edits.appending(members, source);
            return () -> {
              if (document.get().get().equals(source.text())) {
                apply(insertion, document.get(), editor.get());
              } else {
                insert(members, file, page, parsing);
              }
            };
          } catch (Refusal refusal) {
            String why = refusal.errors().get(0).message();
            return () ->
                MessageDialog.openError(
                    page.getWorkbenchWindow().getShell(),
                    "Insert into Model",
                    "Nothing was inserted into " + file.name() + ": " + why);
          }
        },
        Runnable::run);
  }

  private static void apply(Edits.Insertion insertion, IDocument document, ITextEditor editor) {
    IRewriteTarget target = editor.getAdapter(IRewriteTarget.class);
    target.beginCompoundChange();
    try {
      document.replace(insertion.offset(), 0, insertion.text());
    } catch (BadLocationException failure) {
      throw new IllegalStateException("The offset came from this very text", failure);
    } finally {
      target.endCompoundChange();
    }
    editor.selectAndReveal(insertion.offset() + insertion.text().length() - 1, 0);
  }
}
