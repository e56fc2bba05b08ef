package dev.frieze.explore.sweep;

import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * How each node was reached, kept after the node is deleted. A link is one word: the number of the
 * parent and which of its successors was taken, or else which initial node this is. So a path is a
 * list of choices, which a search takes again from the start.
 */
final class Trail implements AutoCloseable {
  private static final int CHOICE_BITS = 24;
  private static final int BLOCK = 1 << 13;

  private final Scratch scratch;
  private final long[] tail = new long[BLOCK];
  private long size;

  Trail(Scratch scratch) {
    this.scratch = scratch;
  }

  static long start(long choice) {
    return ~choice;
  }

  static long link(long parent, int choice) {
    if (choice >>> CHOICE_BITS != 0) {
      throw new Exhausted(
          Verdict.Unknown.BOUND, "a state has more than " + (1 << CHOICE_BITS) + " successors");
    }
    return parent << CHOICE_BITS | choice;
  }

  /** The number of the node that has this link. */
  long add(long link) {
    tail[(int) (size % BLOCK)] = link;
    if (++size % BLOCK == 0) {
      scratch.append(tail);
    }
    return size - 1;
  }

  /** The choice of an initial node, then of each successor, that lead to a node. */
  long[] choices(long node) {
    LongArrayList backwards = new LongArrayList();
    long[] block = tail.clone();
    long loaded = size / BLOCK;
    for (long at = node; ; ) {
      if (at / BLOCK != loaded) {
        loaded = at / BLOCK;
        scratch.read(loaded * BLOCK, block);
      }
      long link = block[(int) (at % BLOCK)];
      if (link < 0) {
        backwards.add(~link);
        return LongArrays.reverse(backwards.toLongArray());
      }
      backwards.add(link & (1 << CHOICE_BITS) - 1);
      at = link >>> CHOICE_BITS;
    }
  }

  @Override
  public void close() {
    scratch.close();
  }
}
