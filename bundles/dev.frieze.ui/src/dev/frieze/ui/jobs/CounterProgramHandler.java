package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.CounterTask;
import dev.frieze.ide.jobs.Task;
import org.eclipse.ui.IWorkbenchPage;

/** Shows a model's counter program. */
public final class CounterProgramHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    return CounterTask::show;
  }
}
