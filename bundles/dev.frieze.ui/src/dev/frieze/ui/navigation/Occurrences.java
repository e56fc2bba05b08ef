package dev.frieze.ui.navigation;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ui.editing.Drafts;
import dev.frieze.ui.editing.Feature;
import dev.frieze.ui.editing.Inputs;
import dev.frieze.ui.editing.Sight;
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
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.RegistryToggleState;

/** Marks the places that name what the caret is on. */
public final class Occurrences extends Feature {
  private static final String TYPE = "org.eclipse.ui.genericeditor.text";
  private static final String TOGGLE = "org.eclipse.ui.genericeditor.togglehighlight";

  private final AnnotationModel marks = new AnnotationModel();
  private Annotation[] shown = {};

  @Override
  public void install(ITextViewer viewer) {
    ISourceViewer source = (ISourceViewer) viewer;
    Drafts.follow(viewer, draft -> draft, draft -> show(source));
    Sight.onMove(viewer, () -> show(source));
    ((IPostSelectionProvider) viewer).addPostSelectionChangedListener(event -> show(source));
    Inputs.follow(
        viewer,
        document -> {
          if (!(source.getAnnotationModel() instanceof IAnnotationModelExtension all)) {
            return () -> {};
          }
          all.addAnnotationModel(this, marks);
          return () -> {
            marks.removeAllAnnotations();
            all.removeAnnotationModel(this);
          };
        });
  }

  private void show(ISourceViewer viewer) {
    Map<Annotation, Position> next = new HashMap<>();
    Optional<Draft> draft = Optional.ofNullable(viewer.getDocument()).flatMap(Drafts::current);
    if (draft.isPresent() && isWanted()) {
      draft
          .get()
          .symbolAt(viewer.getSelectedRange().x)
          .map(draft.get()::occurrences)
          .map(all -> Sight.thinned(viewer, all, range -> range))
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
