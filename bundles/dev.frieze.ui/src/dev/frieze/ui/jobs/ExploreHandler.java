package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.Task;
import dev.frieze.ide.jobs.Tasks;
import dev.frieze.ide.sweep.SweepTasks;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Model;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.results.ResultsView;
import dev.frieze.ui.sweep.SweepView;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IWorkbenchPage;

/** Asks for an instance and a way to search it, and explores it. */
public final class ExploreHandler extends ParametersHandler {
  /** The next dialog begins with these. */
  private ExploreOptions last = ExploreOptions.DEFAULT;

  @Override
  protected void ask(String command, ModelFile file, Model model, IWorkbenchPage page) {
    ExploreDialog dialog = new ExploreDialog(page, command, file, model, last);
    if (dialog.open() == Window.OK) {
      ExploreOptions options = dialog.options();
      last = options;
      if (options.sweep()) {
        SweepView.start(command, file, page, watch -> SweepTasks.explore(options, watch));
      } else {
        Task task = Tasks.explore(options);
        ResultsView.open(page).start(new AnalysisJob(command, file, page, unused -> task));
      }
    }
  }
}
