package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.Task;
import dev.frieze.ide.jobs.Tasks;
import org.eclipse.ui.IWorkbenchPage;

/** Decides the declared symmetries. */
public final class VerifyHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    return Tasks::verify;
  }
}
