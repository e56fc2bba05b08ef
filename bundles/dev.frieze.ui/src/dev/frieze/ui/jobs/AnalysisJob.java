package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.Report;
import dev.frieze.ide.jobs.Task;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Progress;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.models.Parameters;
import dev.frieze.ui.models.Revision;
import dev.frieze.ui.preferences.Settings;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IWorkbenchPage;

/** One run of a command on a model's text as it is now, unsaved edits included. */
public final class AnalysisJob extends Job {
  /** The monitor hears of progress at most this often. */
  private static final long NANOSECONDS_APART = 100_000_000;

  private final String command;
  private final ModelFile file;
  private final Function<IWorkbenchPage, Task> tasks;
  private final Task task;
  private final int caret;
  private final Map<String, Long> parameters;
  private final Report report = new Report();
  private final long began = System.nanoTime();
  private volatile Optional<Revision> revision = Optional.empty();
  private volatile Optional<Progress> progress = Optional.empty();
  private volatile long ended;
  private volatile long told;

  public AnalysisJob(
      String command, ModelFile file, IWorkbenchPage page, Function<IWorkbenchPage, Task> tasks) {
    super(command + ": " + file.name());
    this.command = command;
    this.file = file;
    this.tasks = tasks;
    this.task = tasks.apply(page);
    this.caret = file.caret(page);
    this.parameters = Parameters.of(file);
  }

  /** The same command, on the text and the parameters of now. */
  public AnalysisJob again(IWorkbenchPage page) {
    return new AnalysisJob(command, file, page, tasks);
  }

  public ModelFile file() {
    return file;
  }

  /** The text that it is about, once that is read. */
  public Optional<Revision> revision() {
    return revision;
  }

  public Report report() {
    return report;
  }

  public boolean repeats(AnalysisJob other) {
    return command.equals(other.command) && file.equals(other.file);
  }

  public boolean isRunning() {
    return getState() != Job.NONE;
  }

  public boolean wasCancelled() {
    return !isRunning() && (getResult() == null || getResult().matches(IStatus.CANCEL));
  }

  public Duration elapsed() {
    return Duration.ofNanos((ended == 0 ? System.nanoTime() : ended) - began);
  }

  /** Such as "2 of 5: checking mutex". */
  public String progress() {
    int expected = report.expected();
    int current = Math.min(expected, report.findings().size() + 1);
    return (expected > 1 ? current + " of " + expected + ": " : "")
        + progress.map(Progress::describe).orElse("reading the model");
  }

  @Override
  public boolean belongsTo(Object family) {
    return AnalysisJob.class.equals(family);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
    try {
      Source source = file.read();
      revision = Optional.of(new Revision(file, source.text()));
      Budget budget =
          Settings.budget()
              .cancelledWhen(monitor::isCanceled)
              .reportingTo(event -> hear(event, monitor));
      report.run(task, source, Math.min(caret, source.text().length()), parameters, budget);
    } catch (CoreException unreadable) {
      report.refuse(unreadable.getStatus().getMessage());
    } finally {
      ended = System.nanoTime();
    }
    return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
  }

  private void hear(Progress event, IProgressMonitor monitor) {
    progress = Optional.of(event);
    long now = System.nanoTime() - began;
    if (now - told > NANOSECONDS_APART) {
      told = now;
      monitor.subTask(progress());
    }
  }
}
