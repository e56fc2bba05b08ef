package dev.frieze.ui.models;

import dev.frieze.ide.jobs.Edits;
import dev.frieze.model.SourceRange;
import java.util.Optional;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.ITextEditor;

/** A model's text at one moment, which the ranges of its results refer to. */
public record Revision(ModelFile file, String text) {
  /** Selects a stretch in the editor, wherever edits have since moved it. */
  public void reveal(IWorkbenchPage page, SourceRange range, boolean activate) {
    Optional<ITextEditor> editor = file.open(page, activate);
    file.document()
        .map(document -> Edits.moved(range, text, document.get()))
        .ifPresent(now -> editor.ifPresent(it -> it.selectAndReveal(now.offset(), now.length())));
  }
}
