package dev.frieze.model.process;

import dev.frieze.model.Progress;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/**
 * A sweep-line is at a value of the progress measure.
 *
 * @param last whether the search has ended
 * @param sample gives about so many of the states in memory, evenly spread, or all of them if there
 *     are fewer. It may be called only while the event is being reported, and on that thread.
 */
public record Sweeping(
    List<Long> line, SweepCounts counts, boolean last, IntFunction<List<HeldState>> sample)
    implements Progress {
  @Override
  public String describe() {
    return String.format(
        Locale.ROOT,
        "%s%,d states held, %,d deleted",
        line.isEmpty() ? "" : "sweep " + counts.sweeps() + " at " + HeldState.spell(line) + ": ",
        counts.held(),
        counts.deleted());
  }
}
