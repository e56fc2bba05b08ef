package dev.frieze.explore.sweep;

import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * One side of a comparison, as the subset construction sees it. A set of its states is named by its
 * kernel: the states just after a visible event, in a fixed order, as words. The empty kernel is
 * the trap.
 */
interface Acceptor {
  /** Appends the kernel of the initial states. */
  void start(LongArrayList kernel);

  /** Follows the silent steps from a kernel, and tells whether any state on the way halts. */
  boolean close(long[] words, int from, int length);

  /** Appends the kernel after an event. Once a set is closed, each event is asked for once. */
  void next(int event, LongArrayList kernel);

  /** How many states of a model a kernel of some length holds. */
  int states(int length);
}
