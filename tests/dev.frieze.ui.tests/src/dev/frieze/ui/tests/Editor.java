package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.ISourceViewerExtension2;
import org.eclipse.jface.text.source.inlined.AbstractInlinedAnnotation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.handlers.IHandlerService;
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
    type(typed);
  }

  void type(String typed) {
    for (char key : typed.toCharArray()) {
      Event event = new Event();
      event.character = key;
      widget().notifyListeners(SWT.KeyDown, event);
    }
  }

  String text() {
    return viewer().getDocument().get();
  }

  void caretAt(String text) {
    part.selectAndReveal(offsetOf(text), 0);
  }

  void command(String id) throws Exception {
    part.getSite().getService(IHandlerService.class).executeCommand(id, null);
  }

  void operate(int operation) {
    part.getAdapter(ITextOperationTarget.class).doOperation(operation);
  }

  void rename(String name) throws Exception {
    Dialogs.answer(
        "Rename",
        () -> Events.choose(widget(), "Rename…"),
        dialog -> {
          Dialogs.field(dialog, 0).setText(name);
          Dialogs.press(dialog, "OK");
        });
    WorkbenchCase.awaitJobs();
  }

  /** Takes the first quick fix at some text. */
  void fix(String at) throws Exception {
    caretAt(at);
    operate(ISourceViewer.QUICK_ASSIST);
    awaitPopup(Table.class, table -> table.getItemCount() > 0)
        .notifyListeners(SWT.DefaultSelection, new Event());
    WorkbenchCase.awaitJobs();
  }

  void undo() {
    operate(ITextOperationTarget.UNDO);
  }

  /** A control in a popup over the editor. */
  <C extends Control> C awaitPopup(Class<C> kind, Predicate<C> ready) throws Exception {
    Supplier<Optional<C>> found =
        () ->
            Arrays.stream(widget().getShell().getShells())
                .flatMap(shell -> Widgets.within(shell, kind))
                .filter(ready)
                .findFirst();
    Events.await("a popup", () -> found.get().isPresent());
    return found.get().orElseThrow();
  }

  /** The stretches of text that have a squiggle of some severity. */
  List<String> squiggles(String severity) {
    return marked("org.eclipse.ui.workbench.texteditor." + severity);
  }

  /** The stretches of text that have an annotation of some type. */
  List<String> marked(String type) {
    return annotations()
        .filter(annotation -> annotation.getType().equals(type))
        .map(model()::getPosition)
        .map(at -> text().substring(at.offset, at.offset + at.length))
        .toList();
  }

  /** The first word of each line that has a code mining, in order. */
  List<String> minings() {
    return annotations()
        .filter(AbstractInlinedAnnotation.class::isInstance)
        .filter(annotation -> !annotation.isMarkedDeleted())
        .map(annotation -> model().getPosition(annotation).offset)
        .sorted()
        .map(
            end -> text().substring(text().lastIndexOf('\n', end - 1) + 1).strip().split(" ", 2)[0])
        .toList();
  }

  private Stream<Annotation> annotations() {
    List<Annotation> all = new ArrayList<>();
    model().getAnnotationIterator().forEachRemaining(all::add);
    return all.stream();
  }

  private IAnnotationModel model() {
    return ((ISourceViewerExtension2) viewer()).getVisualAnnotationModel();
  }

  void awaitErrors(String... marked) throws Exception {
    awaitRemarks(
        "squiggles on " + List.of(marked), () -> squiggles("error").equals(List.of(marked)));
  }

  /**
   * A busy machine can run a check out of its time, so one that ends without them gets another go.
   */
  void awaitRemarks(String what, Callable<Boolean> shown) throws Exception {
    Events.await(what, () -> shown.call() || WorkbenchCase.jobs().isEmpty());
    for (int retries = 0; retries < 2 && !shown.call(); retries++) {
      WorkbenchCase.awaitJobs();
      Events.drain();
      if (!shown.call()) {
        viewer().getDocument().replace(0, 0, "");
      }
    }
    Events.await(what, shown);
  }
}
