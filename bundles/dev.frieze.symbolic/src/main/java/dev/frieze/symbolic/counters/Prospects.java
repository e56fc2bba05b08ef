package dev.frieze.symbolic.counters;

import dev.frieze.model.Budget;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.Exhausted;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.symbolic.local.LocalAnalysis;
import dev.frieze.symbolic.local.Locals;
import java.util.List;
import java.util.Optional;

/** Foresees, without a search, whether counters are clearly quicker than storing every orbit. */
public final class Prospects {
  /** An explicit search of fewer orbits than this ends before BDDs have warmed up. */
  private static final double ORBITS = 1e6;

  /** A wider state than this costs such a search more, in proportion. */
  private static final double CELLS = 100;

  /** Diagrams grow quickly with the counters and with the tokens; so few stay small. */
  private static final int COUNTERS = 24;

  private static final int TOKENS = 3;

  /**
   * Local analysis gets about a thousand local states, and so many steps, to find that few are
   * needed.
   */
  private static final long ANALYSIS_BYTES = 1 << 20;

  private static final int ANALYSIS_STEPS = 200_000;

  private Prospects() {}

  /** Throws {@link Uncountable} if counters cannot express the rules. */
  public static boolean areGood(Instance model, List<TemporalProperty> properties, Budget budget) {
    Countability countability = new Countability(model);
    List<Locals> families =
        countability.counted().stream().map(family -> new Locals(model, family)).toList();
    List<Storage> ids =
        model.storages().stream().filter(storage -> countability.isId(storage.type())).toList();
    double multisets =
        families.stream().mapToDouble(Prospects::multisets).reduce(1, (a, b) -> a * b);
    double shared =
        model.storages().stream()
            .filter(storage -> !countability.isLocal(storage) && !countability.isId(storage.type()))
            .mapToDouble(storage -> Math.pow(storage.codes(), storage.cells()))
            .reduce(1, (a, b) -> a * b);
    // Fairness for each process makes an explicit search follow them all through every orbit.
    double threads =
        Tracking.of(model, properties).tokens().stream()
            .filter(Tracking.Token::fairness)
            .mapToDouble(token -> model.domain(token.type()).size())
            .max()
            .orElse(1);
    // Shared data counts only where it is the smaller part: BDDs are no sure way to handle it.
    if (multisets * shared * threads * Math.max(1, model.cells() / CELLS) < ORBITS
        || shared > multisets
        || ids.stream().anyMatch(Storage::isQueue)
        || ids.stream().mapToInt(Storage::cells).sum() > TOKENS) {
      return false;
    }
    countability.checkProgram();
    Budget small = budget.withMemory(ANALYSIS_BYTES).lasting(ANALYSIS_STEPS);
    return Exhausted.aside(
            () ->
                Optional.of(
                    families.stream()
                        .mapToInt(
                            locals ->
                                new LocalAnalysis(locals, small)
                                    .states(CounterOptions.Analyses.ALL)
                                    .size())
                        .sum()))
        .filter(counters -> counters <= COUNTERS)
        .isPresent();
  }

  /** In how many ways a family's members can be spread over their local states. */
  private static double multisets(Locals locals) {
    double states = locals.declared().doubleValue();
    double ways = 1;
    for (int member = 1; member <= locals.instance().size(locals.family()); member++) {
      ways *= (states + member - 1) / member;
    }
    return ways;
  }
}
