package dev.frieze.explore.sweep;

import dev.frieze.model.process.HeldState;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The deterministic automaton of an acceptor, built as far as it is asked about and then kept. As
 * an acceptor itself, its kernels are one state, or none for the trap.
 */
final class Determinised implements Acceptor {
  static final int TRAP = -1;

  private final Acceptor source;
  private final int events;
  private final Census census;
  private final Layer kernels;
  private final IntList places = new IntArrayList();

  /** For each state that is closed, its successor after each event. */
  private final List<int @Nullable []> rows = new ArrayList<>();

  private final BitSet accepting = new BitSet();
  private final LongArrayList kernel = new LongArrayList();
  private final int initial;
  private int closed = TRAP;

  Determinised(Acceptor source, int events, Census census) {
    this.source = source;
    this.events = events;
    this.census = census;
    kernels = new Layer(census);
    source.start(kernel);
    initial = number();
  }

  int initial() {
    return initial;
  }

  int after(int state, int event) {
    return state == TRAP ? TRAP : row(state)[event];
  }

  boolean accepts(int state) {
    if (state == TRAP) {
      return false;
    }
    row(state);
    return accepting.get(state);
  }

  @Override
  public void start(LongArrayList into) {
    append(initial, into);
  }

  @Override
  public boolean close(long[] words, int from, int length) {
    closed = length == 0 ? TRAP : (int) words[from];
    return accepts(closed);
  }

  @Override
  public void next(int event, LongArrayList into) {
    append(after(closed, event), into);
  }

  @Override
  public int states(int length) {
    return 0;
  }

  private static void append(int state, LongArrayList into) {
    if (state != TRAP) {
      into.add(state);
    }
  }

  private int[] row(int state) {
    int[] row = rows.get(state);
    if (row == null) {
      int place = places.getInt(state);
      if (source.close(kernels.words(), place, kernels.length(place))) {
        accepting.set(state);
      }
      census.allocate(Integer.BYTES * (events + 8L));
      row = new int[events];
      for (int event = 0; event < events; event++) {
        kernel.clear();
        source.next(event, kernel);
        row[event] = number();
      }
      rows.set(state, row);
    }
    return row;
  }

  /** The state of the kernel that was just listed. */
  private int number() {
    if (kernel.isEmpty()) {
      return TRAP;
    }
    int hash = Layer.hash(kernel.elements(), 0, kernel.size());
    int place = kernels.find(kernel.elements(), 0, kernel.size(), hash);
    if (place == Layer.ABSENT) {
      place = kernels.add(kernel.elements(), 0, kernel.size(), hash, places.size());
      places.add(place);
      rows.add(null);
      census.hold(HeldState.Role.TRANSIENT, source.states(kernel.size()));
    }
    return (int) kernels.attachment(place);
  }
}
