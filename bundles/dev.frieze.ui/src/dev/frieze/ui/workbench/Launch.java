package dev.frieze.ui.workbench;

import dev.frieze.ui.results.ResultsView;
import dev.frieze.ui.trace.TraceView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.progress.UIJob;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/**
 * Copies the examples from the folder in the system property {@code frieze.examples}, and shows the
 * file or folder in {@code frieze.open}, or else an example. With neither, as in a stock Eclipse,
 * it does nothing.
 */
public final class Launch implements IStartup {
  private static final String FIRST_EXAMPLE = "israeli-jalfon.frieze";

  /** Brings something into the workspace. */
  @FunctionalInterface
  public interface Import {
    IResource run(IProgressMonitor monitor) throws CoreException, IOException;
  }

  @Override
  public void earlyStartup() {
    String open = System.getProperty("frieze.open");
    String examples = System.getProperty("frieze.examples");
    if (open != null) {
      open(
          open,
          monitor -> {
            if (examples != null) {
              Projects.examples(Path.of(examples));
            }
            return firstModel(Projects.link(Path.of(open), monitor));
          });
    } else if (examples != null) {
      open(examples, monitor -> Projects.examples(Path.of(examples)).getFile(FIRST_EXAMPLE));
    }
  }

  /** Imports in the background, and then shows the result. */
  public static void open(String path, Import resource) {
    Job.create(
            "Opening " + path,
            monitor -> {
              try {
                IResource imported = resource.run(monitor);
                UIJob.create("Opening " + path, (IProgressMonitor unused) -> welcome(imported))
                    .schedule();
                return Status.OK_STATUS;
              } catch (CoreException failure) {
                return failure.getStatus();
              } catch (IOException failure) {
                return Status.error(path + " cannot be read.", failure);
              }
            })
        .schedule();
  }

  private static IResource firstModel(IResource resource) throws CoreException {
    return resource instanceof IContainer folder
        ? Arrays.stream(folder.members())
            .filter(member -> member instanceof IFile && "frieze".equals(member.getFileExtension()))
            .findFirst()
            .orElse(folder)
        : resource;
  }

  private static void welcome(IResource resource) {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    WindowSize.enlargeOnce(window);
    show(resource, window);
    // Made now, these views do not hold up the first command.
    Stream.of(ResultsView.ID, TraceView.ID)
        .map(window.getActivePage()::findViewReference)
        .filter(Objects::nonNull)
        .forEach(view -> view.getView(true));
  }

  /** Selects a resource in the explorer, and opens it if it is a file. */
  public static void show(IResource resource, IWorkbenchWindow window) {
    BasicNewResourceWizard.selectAndReveal(resource, window);
    try {
      if (resource instanceof IFile file && file.exists()) {
        IDE.openEditor(window.getActivePage(), file);
      }
    } catch (PartInitException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
    }
  }
}
