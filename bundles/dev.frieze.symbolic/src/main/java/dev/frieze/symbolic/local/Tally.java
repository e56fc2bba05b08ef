package dev.frieze.symbolic.local;

import dev.frieze.model.Budget;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.Exhausted;
import dev.frieze.model.process.Family;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How many counters a family needs, before and after each analysis.
 *
 * @param declared the local states that its variables span
 * @param reachable those that local reachability leaves, if it was used and they are few enough to
 *     be listed
 * @param counters those that the program has
 */
public record Tally(Family family, BigInteger declared, OptionalInt reachable, int counters) {
  /** Local states are listed only to be counted up to this many. */
  public static final int LISTED = 2000;

  public static Tally of(LocalStates states, CounterOptions.Analyses analyses, Budget budget) {
    Locals locals = states.locals();
    Budget small = budget.withMemory((long) LISTED * LocalAnalysis.STATE_BYTES);
    Optional<LocalStates> reachable =
        analyses == CounterOptions.Analyses.ALL
            ? Exhausted.orEmpty(
                () ->
                    Optional.of(
                        new LocalAnalysis(locals, small)
                            .states(CounterOptions.Analyses.REACHABILITY)))
            : Optional.of(states).filter(all -> analyses.reachability());
    return new Tally(
        locals.family(),
        locals.declared(),
        reachable.stream().mapToInt(LocalStates::size).findAny(),
        states.size());
  }
}
