package dev.frieze.ui.parts;

import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/**
 * Work off the UI thread, of which only the latest piece counts. Its methods are for the UI thread.
 */
public final class Background {
  private final String name;
  private final Widget owner;
  private AtomicBoolean superseded = new AtomicBoolean();

  /** All work ends when the owner is disposed. */
  public Background(String name, Widget owner) {
    this.name = name;
    this.owner = owner;
    owner.addDisposeListener(event -> stop());
  }

  /** The receiver is called on the UI thread, unless other work has started by then. */
  public <T> void start(Function<Budget, T> work, Consumer<T> receiver) {
    stop();
    AtomicBoolean stopped = new AtomicBoolean();
    superseded = stopped;
    Display display = owner.getDisplay();
    Job job =
        new Job(name) {
          @Override
          protected IStatus run(IProgressMonitor monitor) {
            try {
              T value = work.apply(Budget.ofMachine().cancelledWhen(stopped::get));
              if (!stopped.get()) {
                display.asyncExec(() -> deliver(value, stopped, receiver));
              }
              return Status.OK_STATUS;
            } catch (Exhausted cancelled) {
              return Status.CANCEL_STATUS;
            }
          }
        };
    job.setSystem(true);
    job.schedule();
  }

  public void stop() {
    superseded.set(true);
  }

  private static <T> void deliver(T value, AtomicBoolean stopped, Consumer<T> receiver) {
    if (!stopped.get()) {
      receiver.accept(value);
    }
  }
}
