package dev.frieze.ui.models;

import dev.frieze.language.text.Source;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.ITextEditor;

/** A model's file, in the workspace or outside it, whether or not it is open. */
public record ModelFile(IEditorInput input) {
  public static ModelFile of(IFile file) {
    return new ModelFile(new FileEditorInput(file));
  }

  /** That of the selected file or, where no resource is selected, of the active editor. */
  public static Optional<ModelFile> selected(IWorkbenchPage page) {
    Object first =
        page.getSelection() instanceof IStructuredSelection selection
            ? selection.getFirstElement()
            : null;
    if (first instanceof IResource resource) {
      return resource instanceof IFile file && ModelTester.isModel(file)
          ? Optional.of(of(file))
          : Optional.empty();
    }
    return Optional.ofNullable(page.getActiveEditor())
        .filter(ModelTester::isModel)
        .map(editor -> new ModelFile(editor.getEditorInput()));
  }

  public String name() {
    return input.getName();
  }

  /** What stays the same from one session to the next. */
  public String location() {
    return input instanceof IURIEditorInput located ? String.valueOf(located.getURI()) : name();
  }

  /** With any unsaved edits. It may read the disk, so it is not for the UI thread. */
  public Source read() throws CoreException {
    Optional<IDocument> open = document();
    if (open.isPresent()) {
      return new Source(name(), open.get().get());
    }
    try {
      File file = store().toLocalFile(EFS.CACHE, null);
      return new Source(name(), Source.read(file.toPath()).text());
    } catch (IOException unreadable) {
      throw new CoreException(Status.error(name() + " cannot be read.", unreadable));
    }
  }

  /** The text that editors hold, while any does. */
  public Optional<IDocument> document() {
    ITextFileBufferManager buffers = ITextFileBufferManager.DEFAULT;
    IFile file = Adapters.adapt(input, IFile.class);
    return Optional.ofNullable(
            file == null
                ? buffers.getFileStoreTextFileBuffer(store())
                : buffers.getTextFileBuffer(file.getFullPath(), LocationKind.IFILE))
        .map(ITextFileBuffer::getDocument);
  }

  /** The caret's offset if the file is open, and otherwise 0. */
  public int caret(IWorkbenchPage page) {
    return page.findEditor(input) instanceof ITextEditor editor
            && editor.getSelectionProvider().getSelection() instanceof ITextSelection selection
        ? Math.max(0, selection.getOffset())
        : 0;
  }

  /** Opens the file, or tells the user why it cannot be opened. */
  public Optional<ITextEditor> open(IWorkbenchPage page, boolean activate) {
    try {
      String editor = "org.eclipse.ui.genericeditor.GenericEditor";
      return page.openEditor(input, editor, activate) instanceof ITextEditor text
          ? Optional.of(text)
          : Optional.empty();
    } catch (PartInitException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
      return Optional.empty();
    }
  }

  private IFileStore store() {
    URI location = input instanceof IURIEditorInput located ? located.getURI() : null;
    return location == null
        ? EFS.getNullFileSystem().getStore(IPath.ROOT)
        : EFS.getLocalFileSystem().getStore(location);
  }
}
