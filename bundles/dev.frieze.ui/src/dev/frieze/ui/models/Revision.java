package dev.frieze.ui.models;

import dev.frieze.ide.jobs.Ranges;
import dev.frieze.model.SourceRange;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.ITextEditor;

/** A model's text at one moment, which the ranges of its results refer to. */
public record Revision(ModelFile file, String text) {
  /** What the views say of whatever is about a revision that is not the current one. */
  public static final String OUTDATED = "the model has changed since";

  /** Those of some revisions whose files have changed or gone. It is not for the UI thread. */
  public static Set<Revision> outdated(Collection<Revision> revisions) {
    Map<ModelFile, Optional<String>> texts = new HashMap<>();
    return revisions.stream()
        .filter(
            it -> !texts.computeIfAbsent(it.file, Revision::current).equals(Optional.of(it.text)))
        .collect(Collectors.toSet());
  }

  private static Optional<String> current(ModelFile file) {
    try {
      return Optional.of(file.read().text());
    } catch (CoreException gone) {
      return Optional.empty();
    }
  }

  /** Selects a stretch in the editor, wherever edits have since moved it. */
  public void reveal(IWorkbenchPage page, SourceRange range, boolean activate) {
    Optional<ITextEditor> editor = file.open(page, activate);
    file.document()
        .map(document -> Ranges.moved(range, text, document.get()))
        .ifPresent(now -> editor.ifPresent(it -> it.selectAndReveal(now.offset(), now.length())));
  }
}
