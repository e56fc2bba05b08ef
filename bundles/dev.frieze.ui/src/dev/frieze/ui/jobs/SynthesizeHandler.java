package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.Task;
import dev.frieze.ide.jobs.Tasks;
import org.eclipse.ui.IWorkbenchPage;

/** Finds a pattern for the goal at the caret. */
public final class SynthesizeHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    return Tasks::synthesize;
  }
}
