package dev.frieze.ui.navigation;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ui.editing.Drafts;
import dev.frieze.ui.editing.Feature;
import dev.frieze.ui.editing.Inputs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.ISourceViewerExtension2;
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.RegistryToggleState;

/** Marks the places that name what the caret is on. */
public final class Occurrences extends Feature {
  private static final String TYPE = "org.eclipse.ui.genericeditor.text";
  private static final String TOGGLE = "org.eclipse.ui.genericeditor.togglehighlight";

  private Annotation[] shown = {};

  @Override
  public void install(ITextViewer viewer) {
    ISourceViewer source = (ISourceViewer) viewer;
    Inputs.follow(
        viewer,
        document -> {
          AnnotationModel marks = new AnnotationModel();
          ISelectionChangedListener caret = event -> show(source, marks);
          IPostSelectionProvider selections = (IPostSelectionProvider) viewer;
          selections.addPostSelectionChangedListener(caret);
          // The visual model is this viewer's own, so a second editor has other marks.
          IAnnotationModelExtension visual =
              (IAnnotationModelExtension)
                  ((ISourceViewerExtension2) viewer).getVisualAnnotationModel();
          Optional.ofNullable(visual).ifPresent(all -> all.addAnnotationModel(this, marks));
          return () -> selections.removePostSelectionChangedListener(caret);
        });
  }

  private void show(ISourceViewer viewer, AnnotationModel marks) {
    Map<Annotation, Position> next = new HashMap<>();
    Optional<Draft> draft = Optional.ofNullable(viewer.getDocument()).flatMap(Drafts::current);
    if (draft.isPresent() && isWanted()) {
      draft
          .get()
          .symbolAt(viewer.getSelectedRange().x)
          .map(draft.get()::occurrences)
          .orElse(List.of())
          .forEach(
              range ->
                  next.put(
                      new Annotation(TYPE, false, ""),
                      new Position(range.offset(), range.length())));
    }
    marks.replaceAnnotations(shown, next);
    shown = next.keySet().toArray(Annotation[]::new);
  }

  private static boolean isWanted() {
    ICommandService commands = PlatformUI.getWorkbench().getService(ICommandService.class);
    return (Boolean) commands.getCommand(TOGGLE).getState(RegistryToggleState.STATE_ID).getValue();
  }
}
