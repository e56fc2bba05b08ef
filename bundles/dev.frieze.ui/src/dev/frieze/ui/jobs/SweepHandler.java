package dev.frieze.ui.jobs;

import dev.frieze.ide.sweep.SweepTasks;
import dev.frieze.model.ExploreOptions;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.sweep.SweepView;
import org.eclipse.ui.IWorkbenchPage;

/** Explores with the sweep-line, in its view. */
public final class SweepHandler extends ModelHandler {
  private static final ExploreOptions OPTIONS =
      new ExploreOptions(ExploreOptions.Reduction.AUTO, ExploreOptions.Engine.AUTO, true);

  @Override
  protected void execute(String command, ModelFile file, IWorkbenchPage page) {
    SweepView.start(command, file, page, watch -> SweepTasks.explore(OPTIONS, watch));
  }
}
