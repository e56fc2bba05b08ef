package dev.frieze.ui.diagnostics;

import dev.frieze.ui.editing.Feature;
import dev.frieze.ui.editing.Inputs;
import dev.frieze.ui.editing.Sight;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.ISourceViewerExtension5;

/** Gives {@link Squiggles} to each file that an editor shows, unless another editor has. */
public final class DiagnosticReconciler extends Feature {
  @Override
  public void install(ITextViewer viewer) {
    Runnable mine = ((ISourceViewerExtension5) viewer)::updateCodeMinings;
    Sight.onMove(viewer, mine);
    Inputs.follow(
        viewer,
        document -> {
          ITextFileBuffer buffer = ITextFileBufferManager.DEFAULT.getTextFileBuffer(document);
          if (buffer == null
              || !(buffer.getAnnotationModel() instanceof IAnnotationModelExtension annotations)) {
            return () -> {};
          }
          if (annotations.getAnnotationModel(Squiggles.class) == null) {
            annotations.addAnnotationModel(Squiggles.class, new Squiggles(buffer));
          }
          return ((Squiggles) annotations.getAnnotationModel(Squiggles.class)).onMinings(mine);
        });
  }
}
