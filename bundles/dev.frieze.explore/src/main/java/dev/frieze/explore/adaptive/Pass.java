package dev.frieze.explore.adaptive;

import dev.frieze.explore.search.Sights;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Progress;
import dev.frieze.model.process.Run;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One walk over the annotated states, and the first state that it met with each event. */
final class Pass implements Expansion.Observer {
  private static final int EXPANSIONS_BETWEEN_REPORTS = 1024;

  private final AnnotatedStore store;
  private final Expansion expansion;
  private final Retracing retracing;
  private final Order order;
  private final Budget budget;

  /** The entries to expand, by their rank in the order. At odd ranks only unwinding is left. */
  private final TreeMap<Integer, Deque<Entry>> waiting = new TreeMap<>();

  private final Map<Integer, int[]> sighted = new HashMap<>();
  private final Map<Integer, Run> runs = new HashMap<>();
  private @Nullable Entry current;
  private int depth;
  private boolean conditionFailed;

  /** Which entry is expanded next. */
  enum Order {
    /**
     * That with the fewest cells, and symmetric rules before the others, so that most annotated
     * copies are subsumed before they spread.
     */
    COARSEST_FIRST,
    /** Level by level, so that each event is first met at its least depth. */
    BREADTH_FIRST
  }

  /**
   * How a pass ended.
   *
   * @param runs to the first state with each event
   */
  record Summary(
      long stored,
      long replaced,
      boolean complete,
      Map<Integer, Run> runs,
      Optional<Exhausted> cause) {}

  Pass(AnnotatedStore store, Expansion expansion, Retracing retracing, Order order, Budget budget) {
    this.retracing = retracing;
    this.store = store;
    this.expansion = expansion;
    this.order = order;
    this.budget = budget;
  }

  /** Runs until a failure, or until the events are enough; breadth first, it ends the level. */
  Summary run(Consumer<BiConsumer<int[], Partition>> starts, Predicate<Set<Integer>> enough) {
    boolean complete = false;
    Optional<Exhausted> cause = Optional.empty();
    try {
      starts.accept(this::reach);
      complete = meetsAll(enough);
    } catch (Exhausted exhausted) {
      cause = Optional.of(exhausted);
    }
    return new Summary(store.stored(), store.replaced(), complete, runs, cause);
  }

  private boolean meetsAll(Predicate<Set<Integer>> enough) {
    long expansions = 0;
    while (!waiting.isEmpty()) {
      boolean unwinds = waiting.firstKey() % 2 == 1;
      Entry entry = next();
      boolean mayStop = order == Order.COARSEST_FIRST || entry.depth > depth;
      if (mayStop && (sighted.containsKey(Sights.FAILURE) || enough.test(sighted.keySet()))) {
        return false;
      }
      // Breadth first, a deeper entry cannot stand in: its successors would come a level late.
      if (!entry.isReplaced() || (order == Order.BREADTH_FIRST && entry.replacedAt > entry.depth)) {
        if (expansions++ % EXPANSIONS_BETWEEN_REPORTS == 0) {
          budget.report(new Progress.Searching(store.stored(), depth));
        }
        current = entry;
        depth = Math.max(depth, entry.depth);
        visit(entry, unwinds);
        if (runs.size() < sighted.size()) {
          sighted.forEach((event, state) -> runs.computeIfAbsent(event, it -> retracing.to(state)));
        }
      }
    }
    return !sighted.containsKey(Sights.FAILURE);
  }

  @Override
  public void step(int[] source, int[] successor, Partition cells) {
    reach(successor, cells);
  }

  @Override
  public void failingMove(int[] state) {
    sighted.putIfAbsent(Sights.FAILURE, state.clone());
  }

  /** It takes the place of a move that fails at the same depth, whose run is a step longer. */
  @Override
  public void failingCondition(int[] state) {
    if (!conditionFailed) {
      conditionFailed = true;
      sighted.put(Sights.FAILURE, state.clone());
      runs.remove(Sights.FAILURE);
    }
  }

  @Override
  public void deadlock(int[] state) {
    sighted.putIfAbsent(Sights.DEADLOCK, state.clone());
  }

  @Override
  public void violation(int condition, int[] state) {
    sighted.putIfAbsent(Sights.CONDITIONS + condition, state.clone());
  }

  @Override
  public boolean wantsDeadlock() {
    return !sighted.containsKey(Sights.DEADLOCK);
  }

  private void reach(int[] state, Partition cells) {
    store.add(state, cells, current).ifPresent(entry -> enqueue(entry, 0));
  }

  private void visit(Entry entry, boolean unwinds) {
    if (unwinds || expansion.expand(entry, this)) {
      if (unwinds || order == Order.BREADTH_FIRST) {
        expansion.unwind(entry, this);
      } else {
        enqueue(entry, 1);
      }
    }
  }

  private void enqueue(Entry entry, int phase) {
    int rank = order == Order.COARSEST_FIRST ? 2 * entry.annotation.cells + phase : 0;
    waiting.computeIfAbsent(rank, unseen -> new ArrayDeque<>()).add(entry);
  }

  private Entry next() {
    Deque<Entry> first = waiting.firstEntry().getValue();
    if (first.size() == 1) {
      waiting.pollFirstEntry();
    }
    return first.remove();
  }
}
