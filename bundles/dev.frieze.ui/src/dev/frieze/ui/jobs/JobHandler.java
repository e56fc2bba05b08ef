package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.Task;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.results.ResultsView;
import org.eclipse.ui.IWorkbenchPage;

/** A command that runs a {@link Task} as a job, whose findings appear in the Results view. */
public abstract class JobHandler extends ModelHandler {
  /** Called on the UI thread before each run, so it may open a view for the task to feed. */
  protected abstract Task task(IWorkbenchPage page);

  @Override
  protected final void execute(String command, ModelFile file, IWorkbenchPage page) {
    ResultsView.open(page).start(new AnalysisJob(command, file, page, this::task));
  }
}
