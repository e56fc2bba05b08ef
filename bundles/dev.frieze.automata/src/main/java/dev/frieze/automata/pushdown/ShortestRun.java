package dev.frieze.automata.pushdown;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Tuples;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Function;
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
  }

  private record Call(Run caller, long label, int symbol) {}

  private record Return(Run callee, long label, Function<int[], int @Nullable []> target) {}

  private record Entry(List<Call> calls, List<Return> returns) {}

  private final Tuples states = new Tuples();
  private final Tuples symbols = new Tuples();
  private final Map<Integer, Entry> entries = new HashMap<>();
  private final Tuples settled = new Tuples();
  private final PriorityQueue<Run> queue =
      new PriorityQueue<>(Comparator.comparingLong(run -> run.length));
  private final Allowance allowance;

  private ShortestRun(Allowance allowance) {
    this.allowance = allowance;
  }

  /** The labels along a shortest accepting run. */
  static Optional<long[]> of(StackMachine machine, Allowance allowance) {
    return new ShortestRun(allowance).search(machine);
  }

  private Optional<long[]> search(StackMachine machine) {
    for (int[] start : machine.starts()) {
      offer(new Run(BOTTOM, states.number(start), null, null));
    }
    while (!queue.isEmpty()) {
      Run run = queue.remove();
      int known = settled.size();
      if (settled.number(run.entry, run.state) < known) {
        continue;
      }
      if (run.entry == BOTTOM && machine.accepts(states.get(run.state))) {
        return Optional.of(labels(run));
      }
      machine.moves(states.get(run.state), new Extension(run));
    }
    return Optional.empty();
  }

  private void offer(Run run) {
    allowance.permit(
        states.bytes() + 2 * settled.bytes() + 80L * queue.size() + BYTES_PER_MOVE * run.length);
    queue.add(run);
  }

  /** Extends one settled run by each edge of its last state. */
  private final class Extension implements StackMachine.Edges {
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
      Call call = new Call(run, label, symbols.number(symbol));
      entry.calls().add(call);
      entry.returns().forEach(exit -> join(call, exit));
    }

    @Override
    public void pop(long label, Function<int[], int @Nullable []> target) {
      Entry entry = entries.get(run.entry);
      if (entry != null) {
        Return exit = new Return(run, label, target);
        entry.returns().add(exit);
        entry.calls().forEach(call -> join(call, exit));
      }
    }

    private Entry enter(int state) {
      offer(new Run(state, state, null, null));
      return new Entry(new ArrayList<>(), new ArrayList<>());
    }

    private void join(Call call, Return exit) {
      int[] target = exit.target().apply(symbols.get(call.symbol()));
      if (target != null) {
        Run caller = call.caller();
        offer(
            new Run(
                caller.entry,
                states.number(target),
                caller,
                exit.callee(),
                call.label(),
                exit.label()));
      }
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
