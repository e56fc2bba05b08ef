package dev.frieze.ui.transducer;

import dev.frieze.ide.synthesis.Outcome;
import dev.frieze.model.Budget;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** A cancellable job whose progress and outcome the Transducer view shows. */
public abstract class DrawingJob extends Job {
  private static final Outcome CANCELLED = Outcome.inWords("Cancelled.", List.of());
  private static final Outcome FAILED =
      Outcome.inWords("Frieze failed.", List.of("The Error Log view has the cause."));

  private final String file;
  private volatile List<String> progress = List.of();
  private volatile Outcome outcome = FAILED;

  protected DrawingJob(String name, String file) {
    super(name);
    this.file = file;
  }

  /** Runs off the UI thread. Cancel ends the budget, which also takes reports of progress. */
  protected abstract Outcome compute(Budget budget);

  /** The name of the file that the job is about. */
  protected final String file() {
    return file;
  }

  /** What to show now: the latest progress, or how the job ended. */
  final Outcome state() {
    if (getState() != Job.NONE) {
      return Outcome.inWords(getName() + "…", progress);
    }
    IStatus result = getResult();
    return result == null || result.matches(IStatus.CANCEL) ? CANCELLED : outcome;
  }

  @Override
  protected final IStatus run(IProgressMonitor monitor) {
    monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
    outcome =
        compute(
            Budget.ofMachine()
                .cancelledWhen(monitor::isCanceled)
                .reportingTo(event -> report(event.describe(), monitor)));
    return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
  }

  @Override
  public final boolean belongsTo(Object family) {
    return TransducerView.ID.equals(family);
  }

  /** Engines report from several threads, and a monitor expects one. */
  private synchronized void report(String status, IProgressMonitor monitor) {
    monitor.subTask(status);
    progress = List.of(status);
  }
}
