package dev.frieze.explore.search;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.rules.Cursor;
import dev.frieze.explore.rules.Fault;
import dev.frieze.explore.rules.Steps;
import dev.frieze.explore.states.Outbox;
import dev.frieze.explore.states.StateStore;
import dev.frieze.model.Budget;
import java.util.Arrays;
import java.util.List;

/** One thread's part in a search: it posts the successors of states, and notes their events. */
final class Expander implements Steps {
  private static final int STEPS_BETWEEN_CHECKS = 4096;

  private final Cursor cursor;
  private final Canon canon;
  private final StateStore store;
  private final Outbox outbox;
  private final Budget budget;
  private final int[] sighted;
  private final int failedMove;

  /**
   * By event, the least state that had it here, so that the choice does not depend on the threads.
   */
  private final long[][] least;

  private final int[] leastIds;
  private final long[] current;
  private int id;
  private int steps;
  private boolean failed;

  Expander(Space<?> space, StateStore store, int[] sighted, Budget budget) {
    this.cursor = space.cursors().get();
    this.canon = space.quotient().canons().get();
    this.store = store;
    this.outbox = new Outbox(store);
    this.budget = budget;
    this.sighted = sighted;
    this.failedMove = sighted.length - 1;
    this.least = new long[sighted.length][];
    this.leastIds = new int[sighted.length];
    this.current = cursor.words();
  }

  /** Enters the events that were seen for the first time. */
  static void pool(List<Expander> workers, int[] sighted) {
    for (int event = 0; event < sighted.length; event++) {
      long[] first = null;
      for (Expander worker : workers) {
        long[] state = worker.least[event];
        if (state != null && (first == null || Arrays.compare(state, first) < 0)) {
          first = state;
          sighted[event] = worker.leastIds[event];
        }
      }
    }
  }

  void start(Space.Starts starts) {
    starts.forEach(
        canon,
        state -> {
          outbox.post(state, StateStore.ROOT);
          spend();
        });
    flush();
  }

  void expand(StateStore.Slice slice) {
    for (int place = 0; place < slice.count(); place++) {
      id = slice.id(place);
      cursor.load(slice.page(), slice.offset() + place * current.length);
      expand();
    }
  }

  void flush() {
    outbox.flush();
  }

  @Override
  public void taken(int rule) {
    outbox.post(canon.of(cursor), id);
    spend();
  }

  @Override
  public void failed(int rule) {
    failed = true;
  }

  private void expand() {
    canon.findTwins(cursor);
    if (!cursor.expand(this)) {
      note(Sights.DEADLOCK);
    }
    if (failed) {
      failed = false;
      note(failedMove);
    }
    for (int event = Sights.CONDITIONS; event < failedMove; event++) {
      try {
        if (cursor.value(event - Sights.CONDITIONS) == 0) {
          note(event);
        }
      } catch (Fault fault) {
        note(Sights.FAILURE);
      }
    }
    spend();
  }

  private void spend() {
    steps -= current.length;
    if (steps < 0) {
      steps = STEPS_BETWEEN_CHECKS;
      budget.permit(store.bytes());
    }
  }

  private void note(int event) {
    if (sighted[event] < 0 && (least[event] == null || Arrays.compare(current, least[event]) < 0)) {
      least[event] = current.clone();
      leastIds[event] = id;
    }
  }
}
