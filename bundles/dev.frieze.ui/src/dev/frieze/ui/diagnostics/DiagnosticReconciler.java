package dev.frieze.ui.diagnostics;

import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.jspecify.annotations.Nullable;

/** Gives {@link Squiggles} to each file that an editor shows, unless another editor has. */
public final class DiagnosticReconciler implements IReconciler, ITextInputListener {
  private @Nullable ITextViewer viewer;

  @Override
  public void install(ITextViewer editor) {
    viewer = editor;
    editor.addTextInputListener(this);
    inputDocumentChanged(null, editor.getDocument());
  }

  @Override
  public void uninstall() {
    if (viewer != null) {
      viewer.removeTextInputListener(this);
    }
  }

  @Override
  public void inputDocumentAboutToBeChanged(@Nullable IDocument old, @Nullable IDocument next) {}

  @Override
  public void inputDocumentChanged(@Nullable IDocument old, @Nullable IDocument next) {
    ITextFileBuffer buffer =
        next == null ? null : ITextFileBufferManager.DEFAULT.getTextFileBuffer(next);
    if (buffer != null
        && buffer.getAnnotationModel() instanceof IAnnotationModelExtension annotations
        && annotations.getAnnotationModel(Squiggles.class) == null) {
      annotations.addAnnotationModel(Squiggles.class, new Squiggles(buffer));
    }
  }

  @Override
  public @Nullable IReconcilingStrategy getReconcilingStrategy(String contentType) {
    return null;
  }
}
