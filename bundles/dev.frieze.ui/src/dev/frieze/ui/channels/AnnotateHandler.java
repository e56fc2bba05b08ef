package dev.frieze.ui.channels;

import dev.frieze.ide.channels.Chart;
import dev.frieze.ide.jobs.Task;
import dev.frieze.ui.jobs.JobHandler;
import org.eclipse.ui.IWorkbenchPage;

/** Lists each rule's partition, and opens the channel diagram. */
public final class AnnotateHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    ChannelView.open(page);
    return Chart::annotate;
  }
}
