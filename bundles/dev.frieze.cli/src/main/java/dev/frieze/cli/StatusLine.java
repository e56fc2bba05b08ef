package dev.frieze.cli;

import dev.frieze.model.Progress;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The live line on a terminal. Work that ends at once never shows one. */
final class StatusLine implements AutoCloseable {
  private static final long PERIOD_MILLIS = 200;
  private static final int WIDTH = 70;
  private static final String ERASE = "\r\u001B[K";

  private final Console console;
  private final Optional<Timer> timer;
  private volatile @Nullable Progress latest;
  private long since = System.nanoTime();
  private boolean drawn;

  StatusLine(Console console) {
    this.console = console;
    this.timer = console.terminal() ? Optional.of(new Timer(true)) : Optional.empty();
    timer.ifPresent(ticks -> ticks.schedule(new Redraw(), PERIOD_MILLIS, PERIOD_MILLIS));
  }

  void show(Progress event) {
    latest = event;
  }

  synchronized void clear() {
    latest = null;
    since = System.nanoTime();
    if (drawn) {
      console.err().append(ERASE).flush();
      drawn = false;
    }
  }

  @Override
  public void close() {
    timer.ifPresent(Timer::cancel);
    clear();
  }

  private synchronized void draw() {
    Progress event = latest;
    if (event != null) {
      String line =
          TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - since)
              + " s  "
              + Console.printable(event.describe());
      console.err().append(ERASE).append(line, 0, Math.min(WIDTH, line.length())).flush();
      drawn = true;
    }
  }

  private final class Redraw extends TimerTask {
    @Override
    public void run() {
      draw();
    }
  }
}
