package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.ProofTasks;
import dev.frieze.ide.jobs.Task;
import org.eclipse.ui.IWorkbenchPage;

/** Finds a set of independent symmetries. */
public final class FindAllHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    return ProofTasks::findAllSymmetries;
  }
}
