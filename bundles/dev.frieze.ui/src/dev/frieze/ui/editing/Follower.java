package dev.frieze.ui.editing;

import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/**
 * Computes something from a changing text, off the UI thread. A new text cancels the work on the
 * old one, and nothing computed from an old text is ever delivered.
 */
public final class Follower<T> extends Job {
  /** Work that may publish several results, and may end by {@link Exhausted} once cancelled. */
  @FunctionalInterface
  public interface Work<T> {
    void run(String text, Budget budget, Consumer<T> publisher);
  }

  /** Compared by identity: a text that was changed and changed back is a new revision. */
  private static final class Revision<T> {
    private final String text;
    private final AtomicReference<@Nullable T> undelivered = new AtomicReference<>();

    Revision(String text) {
      this.text = text;
    }
  }

  private final Display display;
  private final Duration pause;
  private final Work<T> work;
  private final Consumer<T> receiver;
  private volatile @Nullable Revision<T> latest;

  /**
   * Creates a follower that waits for its first text.
   *
   * @param pause how long a text must stand before work begins
   * @param receiver called on the UI thread
   */
  public Follower(String name, Duration pause, Work<T> work, Consumer<T> receiver) {
    super(name);
    this.display = PlatformUI.getWorkbench().getDisplay();
    this.pause = pause;
    this.work = work;
    this.receiver = receiver;
    setSystem(true);
  }

  public void follow(String text) {
    stop();
    latest = new Revision<>(text);
    schedule(pause.toMillis());
  }

  /** For the text of an editor that is opening, which the collector's pauses would prolong. */
  public void followAfterThisEvent(String text) {
    stop();
    Revision<T> first = new Revision<>(text);
    latest = first;
    display.asyncExec(
        () -> {
          if (first == latest) {
            schedule();
          }
        });
  }

  public void stop() {
    latest = null;
    cancel();
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    Revision<T> revision = latest;
    if (revision == null) {
      return Status.CANCEL_STATUS;
    }
    try {
      work.run(
          revision.text,
          Budget.ofMachine().cancelledWhen(() -> revision != latest),
          result -> deliver(revision, result));
      return Status.OK_STATUS;
    } catch (Exhausted superseded) {
      return Status.CANCEL_STATUS;
    }
  }

  /** Results that come faster than the UI thread takes them replace one another. */
  private void deliver(Revision<T> revision, T result) {
    if (revision.undelivered.getAndSet(result) == null && !display.isDisposed()) {
      display.asyncExec(
          () -> {
            T newest = revision.undelivered.getAndSet(null);
            if (revision == latest && newest != null) {
              receiver.accept(newest);
            }
          });
    }
  }
}
