package dev.frieze.ui.synthesis;

import dev.frieze.ui.transducer.TransducerView;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Starts synthesis on the active editor or the selected file, unsaved edits included. */
public final class SynthesizeHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    SynthesisJob job =
        HandlerUtil.getActivePart(event) instanceof ITextEditor editor
            ? job(editor)
            : job((IFile) HandlerUtil.getCurrentStructuredSelection(event).getFirstElement());
    IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
    try {
      ((TransducerView) page.showView(TransducerView.ID, null, IWorkbenchPage.VIEW_VISIBLE))
          .start(job);
    } catch (PartInitException failure) {
      throw new ExecutionException("The Transducer view could not be opened", failure);
    }
    return null;
  }

  private static SynthesisJob job(ITextEditor editor) {
    String name = editor.getEditorInput().getName();
    String text = editor.getDocumentProvider().getDocument(editor.getEditorInput()).get();
    int caret = ((ITextSelection) editor.getSelectionProvider().getSelection()).getOffset();
    return new SynthesisJob(name, () -> text, caret);
  }

  private static SynthesisJob job(IFile file) {
    ITextFileBuffer open =
        ITextFileBufferManager.DEFAULT.getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
    if (open == null) {
      return new SynthesisJob(file.getName(), file::readString, 0);
    }
    String text = open.getDocument().get();
    return new SynthesisJob(file.getName(), () -> text, 0);
  }
}
