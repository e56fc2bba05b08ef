package dev.frieze.ui.editing;

import java.util.function.Function;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.jspecify.annotations.Nullable;

/** Keeps something attached to whichever document a viewer shows. */
public final class Inputs implements ITextInputListener {
  private final Function<IDocument, Runnable> attach;
  private Runnable detach = () -> {};

  private Inputs(Function<IDocument, Runnable> attach) {
    this.attach = attach;
  }

  /** Attaching gives the means to detach, which is used when the document or the viewer goes. */
  public static void follow(ITextViewer viewer, Function<IDocument, Runnable> attach) {
    Inputs inputs = new Inputs(attach);
    viewer.addTextInputListener(inputs);
    viewer.getTextWidget().addDisposeListener(event -> inputs.inputDocumentChanged(null, null));
    inputs.inputDocumentChanged(null, viewer.getDocument());
  }

  @Override
  public void inputDocumentAboutToBeChanged(@Nullable IDocument old, @Nullable IDocument next) {}

  @Override
  public void inputDocumentChanged(@Nullable IDocument old, @Nullable IDocument next) {
    detach.run();
    detach = next == null ? () -> {} : attach.apply(next);
  }
}
