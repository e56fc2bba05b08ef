package dev.frieze.ui.channels;

import dev.frieze.ide.channels.Chart;
import org.eclipse.ui.IWorkbenchPage;
import dev.frieze.ui.jobs.JobHandler;
import dev.frieze.ide.jobs.Task;
/** Lists each rule's partition, and opens the channel diagram. */
public final class AnnotateHandler extends JobHandler {
  @Override
  protected Task task(IWorkbenchPage page) {
    ChannelView.open(page);
    return Chart::annotate;
  }
}
