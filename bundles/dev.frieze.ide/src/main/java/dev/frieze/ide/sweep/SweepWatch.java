package dev.frieze.ide.sweep;

import dev.frieze.analysis.Attempt;
import dev.frieze.diagram.SweepHistory;
import dev.frieze.diagram.SweepPlot;
import dev.frieze.model.Budget;
import dev.frieze.model.Progress;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.RegressEdge;
import dev.frieze.model.process.SweepCounts;
import dev.frieze.model.process.Sweeping;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Stands between one search and a view. The search's thread tells it of each event, and waits there
 * while it is paused; the view's thread asks it for frames.
 */
public final class SweepWatch {
  /** A large search is sampled at most this often. */
  private static final long NANOSECONDS_APART = 100_000_000;

  /** After a sample, the search goes on for at least so many times as long as that took. */
  private static final int WORK_PER_SAMPLE = 40;

  private static final long POLL_MILLISECONDS = 50;

  /** What a view shows at one moment. */
  public record Frame(String headline, String counts, Layers.Scene scene, SweepPlot plot) {}

  private final SweepHistory history = new SweepHistory();
  private final Layers layers = new Layers();
  private Optional<SweepCounts> counts = Optional.empty();
  private Optional<Instance> instance = Optional.empty();
  private long nextSample = System.nanoTime();
  private long version;
  private boolean paused;
  private boolean waiting;
  private boolean ended;

  /** How many more events a paused search may pass. */
  private int steps;

  /** Runs a search, to which it gives a budget that reports here. */
  public void follow(Instance searched, Budget budget, Consumer<Budget> search) {
    synchronized (this) {
      instance = Optional.of(searched);
    }
    try {
      search.accept(budget.reportingTo(event -> hear(event, budget)));
    } finally {
      end();
    }
  }

  /** No more events will come. */
  public synchronized void end() {
    ended = true;
    version++;
  }

  public synchronized boolean hasEnded() {
    return ended;
  }

  public synchronized void pause(boolean wanted) {
    paused = wanted;
    steps = 0;
    version++;
    notifyAll();
  }

  /** Lets a paused search go on to its next report. */
  public synchronized void step() {
    steps++;
    notifyAll();
  }

  /** It changes whenever the frame does. */
  public synchronized long version() {
    return version;
  }

  /** Nothing until the search has reported. */
  public Optional<Frame> frame() {
    String headline;
    SweepCounts now;
    Supplier<Layers.Scene> scene;
    List<SweepHistory.Moment> moments;
    synchronized (this) {
      if (counts.isEmpty()) {
        return Optional.empty();
      }
      now = counts.get();
      headline = headline(instance.orElseThrow(), now);
      scene = layers.scene(instance.orElseThrow());
      moments = history.moments();
    }
    return Optional.of(new Frame(headline, spell(now), scene.get(), new SweepPlot(moments)));
  }

  private void hear(Progress event, Budget budget) {
    budget.report(event);
    synchronized (this) {
      if (event instanceof RegressEdge edge) {
        layers.add(edge);
      } else if (event instanceof Sweeping sweeping) {
        history.accept(sweeping);
        long began = System.nanoTime();
        if (paused || layers.wantsAll() || sweeping.last() || began - nextSample > 0) {
          layers.add(sweeping);
          long now = System.nanoTime();
          nextSample = now + Math.max(NANOSECONDS_APART, WORK_PER_SAMPLE * (now - began));
          counts = Optional.of(sweeping.counts());
          version++;
          if (!sweeping.last()) {
            await(budget);
          }
        }
      }
    }
  }

  /** A search that is cancelled or out of time goes on, and so finds that out. */
  private void await(Budget budget) {
    try {
      while (paused && steps == 0 && isLive(budget)) {
        version += waiting ? 0 : 1;
        waiting = true;
        wait(POLL_MILLISECONDS);
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    waiting = false;
    steps = Math.max(0, steps - 1);
  }

  private static boolean isLive(Budget budget) {
    return Attempt.orElse(
        () -> {
          budget.check();
          return true;
        },
        cause -> false);
  }

  private String headline(Instance searched, SweepCounts now) {
    return searched.system().name()
        + searched.where()
        + ": "
        + (ended ? "ended in " : waiting ? "paused in " : "in ")
        + "sweep "
        + now.sweeps();
  }

  private static String spell(SweepCounts now) {
    return String.format(
        Locale.ROOT,
        "%,d live, %,d transient, %,d persistent, %,d deleted; at most %,d held",
        now.live(),
        now.transients(),
        now.persistent(),
        now.deleted(),
        now.peak());
  }
}
