package dev.frieze.lsp;

import dev.frieze.ide.review.Remark;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * The remarks on one version of a text, as its review makes them. Patience counts from when the
 * version came, so a long review keeps requests waiting only at first.
 */
final class Remarks {
  private final long began = System.nanoTime();
  private List<Remark> soFar = List.of();
  private boolean ended;

  synchronized List<Remark> soFar() {
    return soFar;
  }

  synchronized void set(List<Remark> remarks) {
    soFar = remarks;
    notifyAll();
  }

  synchronized void end() {
    ended = true;
    notifyAll();
  }

  boolean isOlderThan(Duration age) {
    return left(age) <= 0;
  }

  /** All of them, or those that there are when patience ends. */
  List<Remark> within(Duration patience) {
    return within(patience, remarks -> false);
  }

  /** The same, unless some are enough. */
  synchronized List<Remark> within(Duration patience, Predicate<List<Remark>> enough) {
    try {
      while (!ended && !isOlderThan(patience) && !enough.test(soFar)) {
        TimeUnit.NANOSECONDS.timedWait(this, left(patience));
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    return soFar;
  }

  private long left(Duration patience) {
    return began + patience.toNanos() - System.nanoTime();
  }
}
