package dev.frieze.ui.tests;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import org.eclipse.swt.widgets.Display;

/** A timer has the priority of input, so the gaps between its beats are what a key would wait. */
final class Heartbeat implements Runnable {
  private static final int MILLISECONDS_APART = 5;

  /** Something that the user does. */
  @FunctionalInterface
  interface Activity {
    void run() throws Exception;
  }

  /** A gap between two beats, and how much of it the collector took, in milliseconds. */
  record Stall(long length, long collecting) {
    @Override
    public String toString() {
      return length + " ms (" + collecting + ")";
    }
  }

  private Stall longest = new Stall(0, 0);
  private long beat = System.nanoTime();
  private long collected = collected();

  private Heartbeat() {}

  static Stall longestStall(Activity activity) throws Exception {
    Heartbeat heart = new Heartbeat();
    heart.run();
    activity.run();
    Display.getCurrent().timerExec(-1, heart);
    return heart.longest;
  }

  @Override
  public void run() {
    long gap = (System.nanoTime() - beat) / 1_000_000;
    if (gap > longest.length()) {
      longest = new Stall(gap, collected() - collected);
    }
    beat = System.nanoTime();
    collected = collected();
    Display.getCurrent().timerExec(MILLISECONDS_APART, this);
  }

  private static long collected() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }
}
