package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.Task;
import dev.frieze.ide.jobs.Tasks;
import org.eclipse.ui.IWorkbenchPage;

/** Decides every claim. */
public final class CheckHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    return Tasks::check;
  }
}
