package dev.frieze.ui.workbench;

import dev.frieze.ide.review.LiveDiagnostics;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.ui.diagnostics.Problems;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.preferences.Settings;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IResourceProxy;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;

/** Keeps the Problems view up to date on the models that no editor holds, one file at a time. */
public final class ClosedFiles extends Job implements IStartup {
  /** At the launch, the first editor has the machine to itself for this long. */
  private static final long LAUNCH_MILLISECONDS = 3000;

  private final Set<IFile> waiting = Collections.synchronizedSet(new LinkedHashSet<>());
  private final AtomicBoolean everything = new AtomicBoolean();

  public ClosedFiles() {
    super("Checking closed models");
    setSystem(true);
    setPriority(DECORATE);
  }

  @Override
  public void earlyStartup() {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(this::changed, IResourceChangeEvent.POST_CHANGE);
    ITextFileBufferManager.DEFAULT.addFileBufferListener(new Closings(this::add));
    Settings.onClosedFilesChange(
        () -> {
          cancel();
          everything.set(true);
          schedule();
        });
    everything.set(true);
    schedule(LAUNCH_MILLISECONDS);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    try {
      if (everything.getAndSet(false)) {
        ResourcesPlugin.getWorkspace().getRoot().accept(this::visit, IResource.NONE);
      }
    } catch (CoreException failure) {
      return failure.getStatus();
    }
    BooleanSupplier stopped = () -> monitor.isCanceled() || PlatformUI.getWorkbench().isClosing();
    while (!waiting.isEmpty() && !stopped.getAsBoolean()) {
      IFile file = List.copyOf(waiting).get(0);
      waiting.remove(file);
      check(file, Budget.ofMachine().withThreads(1).cancelledWhen(stopped));
    }
    return Status.OK_STATUS;
  }

  private void check(IFile file, Budget budget) {
    long stamp = file.getModificationStamp();
    publish(file, stamp, "", List.of());
    if (Settings.checksClosedFiles() && isClosed(file)) {
      try {
        Source source = ModelFile.of(file).read();
        LiveDiagnostics.check(source, budget, found -> publish(file, stamp, source.text(), found));
      } catch (CoreException | Exhausted goneOrStopped) {
        publish(file, stamp, "", List.of());
      }
    }
  }

  /** Editors open on the UI thread, so only there is it certain that none has taken over. */
  private static void publish(IFile file, long stamp, String text, List<Diagnostic> found) {
    Display display = PlatformUI.getWorkbench().getDisplay();
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (isClosed(file) && file.getModificationStamp() == stamp) {
              new Problems(file).replace(text, found);
            }
          });
    }
  }

  private boolean visit(IResourceProxy resource) {
    if (resource.getType() == IResource.FILE && resource.getName().endsWith(".frieze")) {
      waiting.add((IFile) resource.requestResource());
    }
    return !resource.isDerived();
  }

  private void changed(IResourceChangeEvent event) {
    if (event.getDelta() != null) {
      collect(event.getDelta());
    }
  }

  private void collect(IResourceDelta delta) {
    if (delta.getResource() instanceof IFile file
        && (delta.getKind() == IResourceDelta.ADDED
            || (delta.getFlags() & IResourceDelta.CONTENT) != 0)) {
      add(file);
    }
    Arrays.stream(delta.getAffectedChildren()).forEach(this::collect);
  }

  private void add(IFile file) {
    if ("frieze".equals(file.getFileExtension())
        && Settings.checksClosedFiles()
        && !PlatformUI.getWorkbench().isClosing()) {
      waiting.add(file);
      schedule();
    }
  }

  private static boolean isClosed(IFile file) {
    return file.exists() && ModelFile.of(file).document().isEmpty();
  }
}
