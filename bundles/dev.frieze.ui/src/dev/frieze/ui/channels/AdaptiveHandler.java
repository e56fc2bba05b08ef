package dev.frieze.ui.channels;

import dev.frieze.ide.jobs.Task;
import dev.frieze.ide.jobs.Tasks;
import dev.frieze.model.ExploreOptions;
import dev.frieze.ui.jobs.JobHandler;
import org.eclipse.ui.IWorkbenchPage;

/** Explores the chosen instance with adaptive reduction. */
public final class AdaptiveHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    ExploreOptions options =
        new ExploreOptions(ExploreOptions.Reduction.ADAPTIVE, ExploreOptions.Engine.AUTO, false);
    return inquiry -> {
      inquiry.instance();
      Tasks.explore(options).run(inquiry);
    };
  }
}
