package dev.frieze.analysis.search;

import dev.frieze.analysis.Result;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.Exhausted;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Fairness;
import dev.frieze.symbolic.SymbolicEngine;
import dev.frieze.symbolic.counters.Prospects;
import dev.frieze.symbolic.local.Uncountable;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Where counters promise to be the quicker, they and the explicit search take turns, each turn
 * longer than the last. No guess about BDDs is sure, and so a wrong one costs only a small factor.
 * Turns are measured in steps and bytes, so the same engine wins on every run.
 */
record Turns(Inquiry inquiry, CounterOptions options) {
  /**
   * The bytes that the explicit search may fill in each turn. Counters take as many steps in about
   * that time.
   */
  private static final List<Long> BYTES = List.of(16L << 20, 128L << 20);

  /** The table of nodes may be so many times as large. */
  private static final int TABLE = 4;

  /** Nothing if counters do not promise to gain, or in the end give up. */
  Optional<List<Result>> decide() {
    try {
      if (!Prospects.areGood(inquiry.instance, inquiry.properties, inquiry.budget)) {
        return Optional.empty();
      }
      for (long bytes : BYTES) {
        Optional<List<Result>> results =
            counted(inquiry.withMemory(TABLE * bytes), bytes)
                .or(
                    () ->
                        ifItFits(
                            () ->
                                ExplicitExploration.decide(
                                    inquiry.withMemory(bytes), ExploreOptions.Reduction.AUTO)));
        if (results.isPresent()) {
          return results;
        }
      }
      return counted(inquiry, Long.MAX_VALUE);
    } catch (Uncountable uncountable) {
      return Optional.empty();
    }
  }

  private Optional<List<Result>> counted(Inquiry limited, long steps) {
    return ifItFits(
        () ->
            new SymbolicExploration(limited)
                .decide(
                    SymbolicEngine.counted(limited.instance, conditions(), options, limited.budget)
                        .rationed(steps),
                    options));
  }

  private static Optional<List<Result>> ifItFits(Supplier<List<Result>> engine) {
    return Exhausted.orEmpty(() -> Optional.of(engine.get()))
        .filter(
            results ->
                results.stream().noneMatch(result -> result.verdict() == Verdict.Unknown.MEMORY));
  }

  /** All that the claims evaluate. */
  private List<Expr> conditions() {
    Stream<Expr> fairness =
        inquiry.instance.system().fairness().stream()
            .filter(fair -> !inquiry.properties.isEmpty())
            .map(Fairness::condition);
    return Stream.of(
            inquiry.observed.stream(),
            inquiry.properties.stream().flatMap(property -> property.formula().atoms()),
            fairness)
        .flatMap(all -> all)
        .toList();
  }
}
