package dev.frieze.explore.sweep;

import dev.frieze.explore.states.StateSet;
import dev.frieze.model.process.HeldState;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;

/**
 * A model whose states and steps are all kept, each computed once: the plain way, without a sweep.
 * A kernel lists the numbers of states.
 */
final class StoredAcceptor implements Acceptor {
  private final Successors successors;
  private final Census census;
  private final StateSet states;
  private final int width;

  /** For each state that is expanded: how many steps it has, and the event and target of each. */
  private final IntArrayList steps = new IntArrayList();

  /** Where the steps of each state lie, or -1. */
  private final IntArrayList firstStep = new IntArrayList();

  private final BitSet halting = new BitSet();
  private final IntArrayList closure = new IntArrayList();

  /** For each state, the number of the last closure that had it. */
  private final IntArrayList lastClosure = new IntArrayList();

  private final IntArrayList[] kernels;
  private int closures;
  private long bytes;

  StoredAcceptor(Successors successors, int events, Census census) {
    this.successors = successors;
    this.census = census;
    width = successors.packing().words();
    states = new StateSet(width);
    kernels = Stream.generate(IntArrayList::new).limit(events).toArray(IntArrayList[]::new);
  }

  @Override
  public void start(LongArrayList kernel) {
    IntArrayList starts = new IntArrayList();
    successors.forEachStart((state, choice) -> starts.add(number(state, 0)));
    drain(starts, kernel);
  }

  @Override
  public boolean close(long[] words, int from, int length) {
    closures++;
    for (int at = from; at < from + length; at++) {
      reach((int) words[at]);
    }
    boolean halts = false;
    for (int i = 0; i < closure.size(); i++) {
      census.tick();
      int state = closure.getInt(i);
      int at = firstStep.getInt(state) < 0 ? expand(state) : firstStep.getInt(state);
      halts |= halting.get(state);
      for (int left = steps.getInt(at); left > 0; left--, at += 2) {
        int event = steps.getInt(at + 1);
        if (event == Successors.SILENT) {
          reach(steps.getInt(at + 2));
        } else {
          kernels[event].add(steps.getInt(at + 2));
        }
      }
    }
    closure.clear();
    return halts;
  }

  @Override
  public void next(int event, LongArrayList kernel) {
    drain(kernels[event], kernel);
  }

  @Override
  public int states(int length) {
    return 0;
  }

  private void reach(int state) {
    if (lastClosure.set(state, closures) != closures) {
      closure.add(state);
    }
  }

  private int expand(int state) {
    int first = steps.size();
    int count = successors.expand(states.page(state), states.offset(state));
    if (successors.halts()) {
      halting.set(state);
    }
    firstStep.set(state, first);
    steps.add(count);
    for (int i = 0; i < count; i++) {
      steps.add(successors.event(i));
      steps.add(number(successors.targets(), i * width));
    }
    return first;
  }

  private int number(long[] words, int from) {
    int state = states.add(words, from, 0);
    if (state == firstStep.size()) {
      firstStep.add(-1);
      lastClosure.add(0);
      census.store(1);
      census.hold(HeldState.Role.LIVE, 1);
      long now = states.bytes() + Integer.BYTES * (steps.size() + 3L * states.size());
      if (now - bytes > bytes / 64) {
        census.allocate(now - bytes);
        bytes = now;
      }
    }
    return state;
  }

  private static void drain(IntArrayList set, LongArrayList kernel) {
    int[] members = set.elements();
    Arrays.sort(members, 0, set.size());
    for (int i = 0; i < set.size(); i++) {
      if (i == 0 || members[i] != members[i - 1]) {
        kernel.add(members[i]);
      }
    }
    set.clear();
  }
}
