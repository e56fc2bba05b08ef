package dev.frieze.analysis.search;

import dev.frieze.analysis.Result;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.ExploreOptions.Engine;
import dev.frieze.model.ExploreOptions.Reduction;
import dev.frieze.model.process.Instance;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Picks the engine for one instance of a process model. */
public final class Exploration {
  private Exploration() {}

  /** Decides the invariants and properties among some claims, deadlock, and failures. */
  public static List<Result> of(
      Instance instance, List<Claim> claims, ExploreOptions options, Budget budget) {
    Inquiry inquiry = new Inquiry(instance, claims, budget);
    if (options.engine() == Engine.BDD) {
      return new SymbolicExploration(inquiry).decide(options);
    }
    if (options.sweep()) {
      return SweepExploration.decide(inquiry, options.reduction());
    }
    return switch (options.reduction()) {
      case NONE, GROUP -> ExplicitExploration.decide(inquiry, options.reduction());
      case ADAPTIVE -> AdaptiveExploration.decide(inquiry);
      case AUTO -> byTheBest(inquiry, options);
    };
  }

  private static List<Result> byTheBest(Inquiry inquiry, ExploreOptions options) {
    Optional<List<Result>> counted =
        options.engine() == Engine.AUTO
            ? new Turns(inquiry, options.counters()).decide()
            : Optional.empty();
    Supplier<List<Result>> stored = () -> ExplicitExploration.decide(inquiry, Reduction.AUTO);
    if (!inquiry.properties.isEmpty()) {
      return counted.orElseGet(stored);
    }
    return counted
        .or(() -> AdaptiveExploration.decideIfItGains(inquiry))
        .orElseGet(() -> SweepExploration.ifOutOfMemory(stored.get(), inquiry));
  }
}
