package dev.frieze.ui.workbench;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;

/** Tells of each file of the workspace that its last editor lets go of. */
record Closings(Consumer<IFile> closed) implements IFileBufferListener {
  @Override
  public void bufferDisposed(IFileBuffer buffer) {
    Optional.ofNullable(buffer.getLocation())
        .map(FileBuffers::getWorkspaceFileAtLocation)
        .ifPresent(closed);
  }

  @Override
  public void bufferCreated(IFileBuffer buffer) {}

  @Override
  public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {}

  @Override
  public void bufferContentReplaced(IFileBuffer buffer) {}

  @Override
  public void stateChanging(IFileBuffer buffer) {}

  @Override
  public void dirtyStateChanged(IFileBuffer buffer, boolean dirty) {}

  @Override
  public void stateValidationChanged(IFileBuffer buffer, boolean validated) {}

  @Override
  public void underlyingFileMoved(IFileBuffer buffer, IPath path) {}

  @Override
  public void underlyingFileDeleted(IFileBuffer buffer) {}

  @Override
  public void stateChangeFailed(IFileBuffer buffer) {}
}
