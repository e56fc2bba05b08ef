package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.ProofTasks;
import dev.frieze.ide.jobs.Task;
import org.eclipse.ui.IWorkbenchPage;

/** Decides the invariants for all sizes. */
public final class ProveHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    return ProofTasks::prove;
  }
}
