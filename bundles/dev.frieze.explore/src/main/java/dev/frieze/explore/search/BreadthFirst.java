package dev.frieze.explore.search;

import dev.frieze.explore.states.StateStore;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Progress;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Expands a space level by level. It stops only between levels, unless its budget ends, so counts
 * and depths do not depend on the threads.
 */
public final class BreadthFirst {
  /** So few states are searched to the end in any case: it costs nothing, and gives their count. */
  private static final int FEW_STATES = 200_000;

  private final Space<?> space;
  private final int conditions;
  private final Budget budget;
  private final StateStore store;

  /**
   * By {@link Sights sight}, the id of the first state that had it, or -1. A move that fails takes
   * one more step than a condition that does, so it has a place of its own, the last.
   */
  private final int[] sighted;

  private int depth;

  /** Watches the cursors' first so many observed expressions, which are conditions. */
  public BreadthFirst(Space<?> space, int conditions, Budget budget) {
    this.space = space;
    this.conditions = conditions;
    this.budget = budget.alone();
    this.store = new StateStore(space.quotient().packing().words());
    this.sighted = new int[failedMove() + 1];
    Arrays.fill(sighted, -1);
  }

  /**
   * Runs until the end, or a failure of the model.
   *
   * @param untilRefuted whether a large search stops also when there are conditions and all have
   *     been false
   */
  public Findings run(boolean untilRefuted) {
    boolean complete = false;
    Optional<Exhausted> cause = Optional.empty();
    try (Crew<Expander> crew =
        new Crew<>(budget, () -> new Expander(space, store, sighted, budget))) {
      try {
        complete = levels(crew, untilRefuted);
      } catch (Exhausted exhausted) {
        store.seal();
        cause = Optional.of(exhausted);
      } catch (OutOfMemoryError full) {
        store.seal();
        cause = Optional.of(Exhausted.heap());
      }
      Expander.pool(crew.workers(), sighted);
    }
    IntFunction<Optional<List<long[]>>> way =
        sight -> sight == Sights.FAILURE ? path(sight).or(() -> path(failedMove())) : path(sight);
    return new Findings(store, depth, Sights.of(conditions, way, complete, cause));
  }

  private boolean levels(Crew<Expander> crew, boolean untilRefuted) {
    crew.workers().get(0).start(space.starts());
    long states = 0;
    List<StateStore.Slice> level = store.fresh();
    while (!level.isEmpty()) {
      List<StateStore.Slice> slices = level;
      long width = 0;
      for (StateStore.Slice slice : slices) {
        width += slice.count();
      }
      states += width;
      budget.report(new Progress.Searching(states, depth));
      boolean together =
          width > 1 && width * space.quotient().packing().cells() >= Crew.CELLS_TO_SHARE;
      crew.share(
          slices.size(), together, (worker, i) -> worker.expand(slices.get(i)), Expander::flush);
      Expander.pool(crew.workers(), sighted);
      level = store.fresh();
      if (sighted[Sights.FAILURE] >= 0 || sighted[failedMove()] >= 0) {
        return false;
      }
      if (level.isEmpty() || (untilRefuted && allRefuted() && store.size() > FEW_STATES)) {
        break;
      }
      depth++;
    }
    return level.isEmpty();
  }

  private int failedMove() {
    return Sights.CONDITIONS + conditions;
  }

  private boolean allRefuted() {
    for (int event = Sights.CONDITIONS; event < failedMove(); event++) {
      if (sighted[event] < 0) {
        return false;
      }
    }
    return conditions > 0;
  }

  private Optional<List<long[]>> path(int event) {
    return sighted[event] < 0 ? Optional.empty() : Optional.of(store.pathTo(sighted[event]));
  }
}
