package dev.frieze.ui.editing;

import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.jspecify.annotations.Nullable;

/**
 * A feature that needs only to be given each editor's viewer, and ends with its widget. The Generic
 * Editor takes such things as reconcilers.
 */
public abstract class Feature implements IReconciler {
  @Override
  public final void uninstall() {}

  @Override
  public final @Nullable IReconcilingStrategy getReconcilingStrategy(String contentType) {
    return null;
  }
}
