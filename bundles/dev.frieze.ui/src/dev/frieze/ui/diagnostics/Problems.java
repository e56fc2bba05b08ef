package dev.frieze.ui.diagnostics;

import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Lines;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.WorkspaceJob;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;

/** Keeps a file's entries in the Problems view. It is a job because the workspace may be busy. */
public final class Problems extends WorkspaceJob {
  private static final String MARKER = "dev.frieze.ui.problem";

  /** The workspace rejects a message of more than 65,535 bytes. */
  private static final int MESSAGE_LENGTH = 4000;

  private record Entries(String text, List<Diagnostic> diagnostics) {}

  private final IFile file;
  private volatile Entries wanted = new Entries("", List.of());

  public Problems(IFile file) {
    super("Updating the problems of " + file.getName());
    this.file = file;
    setSystem(true);
    // Keeps the file from moving meanwhile, and a reopened file's entries after the closed one's.
    setRule(file);
  }

  public void replace(String text, List<Diagnostic> diagnostics) {
    wanted = new Entries(text, diagnostics);
    schedule();
  }

  @Override
  public IStatus runInWorkspace(IProgressMonitor monitor) throws CoreException {
    if (file.exists()) {
      Entries entries = wanted;
      Lines lines = new Lines(entries.text());
      file.deleteMarkers(MARKER, false, IResource.DEPTH_ZERO);
      for (Diagnostic diagnostic : entries.diagnostics()) {
        file.createMarker(MARKER, attributes(diagnostic, lines));
      }
    }
    return Status.OK_STATUS;
  }

  private static Map<String, Object> attributes(Diagnostic diagnostic, Lines lines) {
    boolean error = diagnostic.severity() == Diagnostic.Severity.ERROR;
    return Map.of(
        IMarker.SEVERITY, error ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING,
        IMarker.MESSAGE, oneLine(diagnostic.message()),
        IMarker.LINE_NUMBER, lines.of(diagnostic.range().offset()) + 1,
        IMarker.CHAR_START, diagnostic.range().offset(),
        IMarker.CHAR_END, diagnostic.range().end());
  }

  private static String oneLine(String message) {
    String line = message.replaceAll(" +", " ").replaceAll(" ?\n ?", "; ");
    return line.length() <= MESSAGE_LENGTH ? line : line.substring(0, MESSAGE_LENGTH) + "…";
  }
}
