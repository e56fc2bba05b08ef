package dev.frieze.automata.pushdown;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Tuples;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds a shortest accepting run of a {@link StackMachine}, by Knuth's generalisation of Dijkstra's
 * algorithm over summaries: runs from just after a push that end at the same height.
 */
final class ShortestRun {
  /** The entry of the runs that begin in a start state. */
  private static final int BOTTOM = -1;

  /** A summary can stand for exponentially many moves, so its length counts as memory. */
  private static final long BYTES_PER_MOVE = 64;

  private static final long BYTES_PER_RUN = 120;
  private static final long BYTES_PER_CALL = 80;

  /**
   * A balanced run from an entry to a state: the run {@code before}, then either one move or a
   * push, the run {@code inner} and a pop.
   */
  private static final class Run {
    final int entry;
    final int state;
    final long length;
    final @Nullable Run before;
    final @Nullable Run inner;
    final long[] labels;

    Run(int entry, int state, @Nullable Run before, @Nullable Run inner, long... labels) {
      this.entry = entry;
      this.state = state;
      this.before = before;
      this.inner = inner;
      this.labels = labels;
      this.length =
          labels.length + (before == null ? 0 : before.length) + (inner == null ? 0 : inner.length);
    }

    long key() {
      return (long) entry << Integer.SIZE | state;
    }
  }

  private record Call(Run caller, long label) {}

  /** The pushes that lead to one state, by their symbols, and the settled runs from there. */
  private record Entry(Int2ObjectMap<List<Call>> calls, List<Run> runs) {}

  private final StackMachine machine;
  private final Allowance allowance;
  private final Tuples states = new Tuples();
  private final Tuples symbols = new Tuples();
  private final Map<Integer, Entry> entries = new HashMap<>();

  /** By its entry and its state, the length of the shortest run that was offered. */
  private final Long2LongMap lengths = new Long2LongOpenHashMap();

  private final PriorityQueue<Run> queue =
      new PriorityQueue<>(Comparator.comparingLong(run -> run.length));
  private long callCount;

  private ShortestRun(StackMachine machine, Allowance allowance) {
    this.machine = machine;
    this.allowance = allowance;
  }

  /** The labels along a shortest accepting run. */
  static Optional<long[]> of(StackMachine machine, Allowance allowance) {
    return new ShortestRun(machine, allowance).search();
  }

  private Optional<long[]> search() {
    for (int[] start : machine.starts()) {
      offer(new Run(BOTTOM, states.number(start), null, null));
    }
    while (!queue.isEmpty()) {
      Run run = queue.remove();
      if (run.length > lengths.get(run.key())) {
        continue;
      }
      if (run.entry == BOTTOM && machine.accepts(states.get(run.state))) {
        return Optional.of(labels(run));
      }
      permit(run);
      Entry entry = entries.get(run.entry);
      if (entry != null) {
        entry.runs().add(run);
        entry
            .calls()
            .int2ObjectEntrySet()
            .forEach(pushed -> join(pushed.getValue(), pushed.getIntKey(), run));
      }
      machine.moves(states.get(run.state), new Extension(run));
    }
    return Optional.empty();
  }

  private void offer(Run run) {
    if (run.length < lengths.getOrDefault(run.key(), Long.MAX_VALUE)) {
      lengths.put(run.key(), run.length);
      queue.add(run);
      permit(run);
    }
  }

  private void permit(Run run) {
    allowance.permit(
        states.bytes()
            + 2 * symbols.bytes()
            + BYTES_PER_RUN * lengths.size()
            + BYTES_PER_CALL * callCount
            + BYTES_PER_MOVE * run.length);
  }

  /** Continues the callers by the push of a symbol, an inner run, and each pop of the symbol. */
  private void join(List<Call> calls, int symbol, Run inner) {
    machine.pops(
        states.get(inner.state),
        symbols.get(symbol),
        (label, target) -> {
          int state = states.number(target);
          for (Call call : calls) {
            offer(new Run(call.caller().entry, state, call.caller(), inner, call.label(), label));
          }
        });
  }

  /** Extends one settled run by each edge of its last state that pops nothing. */
  private final class Extension implements StackMachine.Moves {
    private final Run run;

    Extension(Run run) {
      this.run = run;
    }

    @Override
    public void stay(long label, int[] target) {
      offer(new Run(run.entry, states.number(target), run, null, label));
    }

    @Override
    public void push(long label, int[] symbol, int[] target) {
      Entry entry = entries.computeIfAbsent(states.number(target), this::enter);
      Call call = new Call(run, label);
      int pushed = symbols.number(symbol);
      entry.calls().computeIfAbsent(pushed, (int unused) -> new ArrayList<>(1)).add(call);
      callCount++;
      permit(run);
      entry.runs().forEach(inner -> join(List.of(call), pushed, inner));
    }

    private Entry enter(int state) {
      offer(new Run(state, state, null, null));
      return new Entry(new Int2ObjectOpenHashMap<>(), new ArrayList<>());
    }
  }

  private static long[] labels(Run whole) {
    record Placed(Run run, int end) {}
    long[] labels = new long[Math.toIntExact(whole.length)];
    Deque<Placed> pending = new ArrayDeque<>(List.of(new Placed(whole, labels.length)));
    while (!pending.isEmpty()) {
      Placed next = pending.pop();
      Run run = next.run();
      if (run.before != null) {
        int middle = next.end() - (int) (run.length - run.before.length);
        labels[middle] = run.labels[0];
        labels[next.end() - 1] = run.labels[run.labels.length - 1];
        pending.push(new Placed(run.before, middle));
      }
      if (run.inner != null) {
        pending.push(new Placed(run.inner, next.end() - 1));
      }
    }
    return labels;
  }
}
