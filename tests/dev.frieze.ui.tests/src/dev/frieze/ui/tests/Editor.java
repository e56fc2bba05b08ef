package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.texteditor.ITextEditor;

/** An open editor, as its user sees it. */
record Editor(ITextEditor part) {
  ITextViewer viewer() {
    return part.getAdapter(ITextViewer.class);
  }

  StyledText widget() {
    return viewer().getTextWidget();
  }

  int offsetOf(String text) {
    int offset = viewer().getDocument().get().indexOf(text);
    assertTrue(offset >= 0, text);
    return offset;
  }

  /** Selects some text and types over it, key by key. */
  void retype(String old, String typed) {
    part.selectAndReveal(offsetOf(old), old.length());
    for (char key : typed.toCharArray()) {
      Event event = new Event();
      event.character = key;
      widget().notifyListeners(SWT.KeyDown, event);
    }
  }

  /** The stretches of text that have a squiggle of some severity. */
  List<String> squiggles(String severity) {
    IDocument document = viewer().getDocument();
    IAnnotationModel model = part.getDocumentProvider().getAnnotationModel(part.getEditorInput());
    List<String> found = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              if (annotation.getType().equals("org.eclipse.ui.workbench.texteditor." + severity)) {
                Position at = model.getPosition(annotation);
                found.add(document.get().substring(at.offset, at.offset + at.length));
              }
            });
    return found;
  }

  void awaitErrors(String... marked) throws Exception {
    Events.await(
        "squiggles on " + List.of(marked), () -> squiggles("error").equals(List.of(marked)));
  }
}
