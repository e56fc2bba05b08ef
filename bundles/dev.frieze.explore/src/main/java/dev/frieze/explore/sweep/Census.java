package dev.frieze.explore.sweep;

import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.HeldState;
import dev.frieze.model.process.RegressEdge;
import dev.frieze.model.process.SweepCounts;
import dev.frieze.model.process.Sweeping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Counts the states and the bytes that the parts of one search hold, keeps them within the budget,
 * and reports progress. Reports thin out as the search grows, to about a thousand for each tenfold.
 */
final class Census {
  private static final int TICKS = 64;
  private static final int REPORTS = 512;

  /** Something that keeps states in memory. */
  interface Holder {
    void forEachState(Visitor visitor);
  }

  /** Receives packed states. */
  interface Visitor {
    void visit(HeldState.Role role, long[] words, int from);
  }

  private final Budget budget;
  private final Measure shown;
  private final List<Holder> holders = new ArrayList<>();
  private final long[] line;
  private final long mostTicks;
  private long bytes;
  private long mostBytes;
  private long sweeps = 1;
  private long stored;
  private long live;
  private long persistent;
  private long transients;
  private long peak;
  private long deleted;
  private long regressEdges;
  private long ticks;
  private long storedAtReport;
  private int regressesToShow = REPORTS;

  /** Reports speak of the states and the line of one measure. */
  Census(Measure shown, Budget budget) {
    this(shown, budget, Long.MAX_VALUE);
  }

  /** For a search that gives up, as for want of memory, once it has expanded so many states. */
  Census(Measure shown, Budget budget, long mostTicks) {
    this.mostTicks = mostTicks;
    this.shown = shown;
    this.budget = budget;
    line = new long[shown.parts()];
  }

  void watch(Measure measure, Holder holder) {
    if (measure.equals(shown)) {
      holders.add(holder);
    }
  }

  /** Throws {@link Exhausted} if the budget does not allow so many more bytes. */
  void allocate(long more) {
    bytes += more;
    if (more > 0) {
      budget.permit(bytes);
      mostBytes = Math.max(mostBytes, bytes);
    }
  }

  /** A search is abandoned with all that it holds, and another begins. */
  void forget() {
    notePeak();
    live = 0;
    persistent = 0;
    transients = 0;
    holders.clear();
    deleted = stored;
    bytes = 0;
  }

  void hold(HeldState.Role role, long states) {
    switch (role) {
      case LIVE -> live += states;
      case PERSISTENT -> persistent += states;
      case TRANSIENT -> transients += states;
    }
  }

  void release(HeldState.Role role, long states) {
    notePeak();
    hold(role, -states);
  }

  void store(long states) {
    stored += states;
  }

  void delete(long states) {
    deleted += states;
  }

  /** A line begins the sweep of some number. */
  void sweep(long number) {
    sweeps = Math.max(sweeps, number);
  }

  void regress() {
    regressEdges++;
  }

  /** A state is about to be expanded. */
  void tick() {
    if (++ticks % TICKS == 0) {
      budget.check();
      if (ticks > mostTicks) {
        throw new Exhausted(Verdict.Unknown.MEMORY, "the search is too long");
      }
      leave();
    }
  }

  long mostBytes() {
    return mostBytes;
  }

  /** How many states have been expanded. */
  long ticks() {
    return ticks;
  }

  /** A line has come to a progress value. */
  void arrive(Measure measure, long[] progress) {
    if (measure.equals(shown)) {
      System.arraycopy(progress, 0, line, 0, progress.length);
    }
  }

  /** A line is about to delete a layer, so that now is when the most is held. */
  void leave() {
    if (stored - storedAtReport > stored / REPORTS) {
      report(false);
    }
  }

  /** The search has ended, for whatever reason. */
  SweepCounts end() {
    return report(true);
  }

  private SweepCounts report(boolean last) {
    storedAtReport = stored;
    regressesToShow = Math.max(regressesToShow, 1);
    SweepCounts counts = counts();
    budget.report(new Sweeping(boxed(line), counts, last, this::sample));
    return counts;
  }

  /** A regress edge has made its target persistent. */
  void show(Measure measure, long[] words, int from, long[] targetWords, int target) {
    if (regressesToShow > 0 && measure.equals(shown)) {
      regressesToShow--;
      budget.report(
          new RegressEdge(
              held(HeldState.Role.LIVE, words, from),
              held(HeldState.Role.PERSISTENT, targetWords, target)));
    }
  }

  private SweepCounts counts() {
    notePeak();
    return new SweepCounts(
        sweeps,
        stored,
        // A state that is in several sets is held several times, but is one state.
        Math.min(peak, stored),
        live,
        persistent,
        transients,
        deleted,
        regressEdges);
  }

  private void notePeak() {
    peak = Math.max(peak, total());
  }

  private long total() {
    return live + persistent + transients;
  }

  private List<HeldState> sample(int about) {
    long stride = 1 + total() / about;
    long[] seen = {0};
    List<HeldState> sample = new ArrayList<>();
    for (Holder holder : holders) {
      holder.forEachState(
          (role, words, from) -> {
            if (seen[0]++ % stride == 0) {
              sample.add(held(role, words, from));
            }
          });
    }
    return sample;
  }

  private HeldState held(HeldState.Role role, long[] words, int from) {
    return new HeldState(shown.unpack(words, from), boxed(shown.of(words, from)), role);
  }

  private static List<Long> boxed(long[] values) {
    return Arrays.stream(values).boxed().toList();
  }
}
