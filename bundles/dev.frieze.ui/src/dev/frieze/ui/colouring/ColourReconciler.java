package dev.frieze.ui.colouring;

import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.presentation.PresentationReconciler;

/** Gives an editor its {@link Colours}. */
public final class ColourReconciler extends PresentationReconciler {
  @Override
  public void install(ITextViewer viewer) {
    setRepairer(new Colours(viewer), IDocument.DEFAULT_CONTENT_TYPE);
    super.install(viewer);
  }
}
