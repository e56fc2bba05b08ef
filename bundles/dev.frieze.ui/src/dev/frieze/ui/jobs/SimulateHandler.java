package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.Task;
import dev.frieze.ide.jobs.Tasks;
import org.eclipse.ui.IWorkbenchPage;

/** Opens an initial state in the Trace view. */
public final class SimulateHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    return Tasks::simulate;
  }
}
