package dev.frieze.explore.sweep;

import dev.frieze.model.process.HeldState;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A model whose closures are swept, so that none is ever held whole. All that remains of one is
 * whether it halts, and the kernel after each event. A kernel holds packed states.
 */
final class SweptAcceptor implements Acceptor, Census.Holder {
  private final Successors successors;
  private final Census census;
  private final SweepLine line;
  private final Layer[] kernels;
  private final int width;
  private int[] order = {};

  SweptAcceptor(Successors successors, Measure measure, int events, Census census) {
    this.successors = successors;
    this.census = census;
    line = new SweepLine(Nodes.STATES, measure, link -> 0, census);
    kernels = Stream.generate(() -> new Layer(census)).limit(events).toArray(Layer[]::new);
    width = measure.width();
    census.watch(measure, this);
  }

  @Override
  public void start(LongArrayList kernel) {
    Layer starts = new Layer(census);
    successors.forEachStart((state, choice) -> collect(starts, state, 0));
    drain(starts, kernel);
    starts.discard();
  }

  @Override
  public boolean close(long[] words, int from, int length) {
    for (int at = from; at < from + length; at += width) {
      line.start(words, at, width, 0);
    }
    boolean halts = false;
    while (line.advance()) {
      int count = successors.expand(line.words(), line.from());
      halts |= successors.halts();
      for (int i = 0; i < count; i++) {
        int event = successors.event(i);
        if (event == Successors.SILENT) {
          line.offer(successors.targets(), i * width, width, 0);
        } else {
          collect(kernels[event], successors.targets(), i * width);
        }
      }
    }
    line.reset();
    return halts;
  }

  @Override
  public void next(int event, LongArrayList kernel) {
    drain(kernels[event], kernel);
  }

  @Override
  public int states(int length) {
    return length / width;
  }

  @Override
  public void forEachState(Census.Visitor visitor) {
    for (Layer kernel : kernels) {
      for (int at = Layer.FIRST; kernel.has(at); at = kernel.after(at)) {
        visitor.visit(HeldState.Role.TRANSIENT, kernel.words(), at);
      }
    }
  }

  private void collect(Layer set, long[] words, int from) {
    int hash = Layer.hash(words, from, width);
    if (set.find(words, from, width, hash) == Layer.ABSENT) {
      set.add(words, from, width, hash, 0);
      census.hold(HeldState.Role.TRANSIENT, 1);
    }
  }

  /** Moves the states of a set to the end of a list, sorted, so that equal sets read the same. */
  private void drain(Layer set, LongArrayList kernel) {
    long[] words = set.words();
    order = IntArrays.grow(order, set.size(), 0);
    for (int i = 0, at = Layer.FIRST; set.has(at); i++, at = set.after(at)) {
      order[i] = at;
    }
    IntArrays.quickSort(
        order, 0, set.size(), (a, b) -> Arrays.compare(words, a, a + width, words, b, b + width));
    for (int i = 0; i < set.size(); i++) {
      kernel.addElements(kernel.size(), words, order[i], width);
    }
    census.release(HeldState.Role.TRANSIENT, set.size());
    set.clear();
  }
}
