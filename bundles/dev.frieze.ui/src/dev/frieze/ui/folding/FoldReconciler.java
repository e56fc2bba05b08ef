package dev.frieze.ui.folding;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.navigation.Fold;
import dev.frieze.language.text.Lines;
import dev.frieze.ui.editing.Drafts;
import dev.frieze.ui.editing.Feature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.jspecify.annotations.Nullable;

/** Keeps the folds in step with the text. One that has only moved stays as the user left it. */
public final class FoldReconciler extends Feature {
  @Override
  public void install(ITextViewer viewer) {
    if (viewer instanceof ProjectionViewer projection) {
      Drafts.follow(
          viewer,
          FoldReconciler::folds,
          folds -> show(folds, projection.getProjectionAnnotationModel()));
    }
  }

  private static Set<Position> folds(Draft draft) {
    Lines lines = draft.lines();
    Set<Position> wanted = new HashSet<>();
    for (Fold fold : Fold.of(draft)) {
      int start = lines.start(fold.firstLine());
      wanted.add(new Position(start, lines.start(fold.lastLine() + 1) - start));
    }
    return wanted;
  }

  private static void show(Set<Position> wanted, @Nullable ProjectionAnnotationModel model) {
    if (model == null) {
      return;
    }
    List<Annotation> gone = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              if (!wanted.remove(model.getPosition(annotation))) {
                gone.add(annotation);
              }
            });
    Map<Annotation, Position> added = new HashMap<>();
    wanted.forEach(position -> added.put(new ProjectionAnnotation(), position));
    model.modifyAnnotations(gone.toArray(Annotation[]::new), added, null);
  }
}
