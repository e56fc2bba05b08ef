package dev.frieze.ide.jobs;

import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * Memory set aside while a search runs. The collector takes it before it fails any thread, so its
 * loss both tells the search to stop and leaves the workbench room to go on until it has.
 */
final class Reserve {
  /** With its header a block fills one of G1's regions, so the collector never copies it. */
  private static final int BLOCK = (1 << 20) - 64;

  private static final long MOST = 64L << 20;

  private volatile @Nullable SoftReference<byte[][]> blocks;

  void set() {
    long bytes = Math.min(MOST, Runtime.getRuntime().maxMemory() / 12);
    blocks = new SoftReference<>(new byte[(int) (bytes / BLOCK)][BLOCK]);
  }

  /** Asking also counts as a use, which keeps the collector from taking it for its age. */
  boolean isSpent() {
    SoftReference<byte[][]> held = blocks;
    return held != null && held.get() == null;
  }

  void release() {
    blocks = null;
  }
}
