package dev.frieze.analysis;

import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import java.util.List;
import java.util.Optional;

/** Picks the engine for one instance of a process model. */
final class Exploration {
  private Exploration() {}

  /**
   * Decides the invariants and properties among some claims, deadlock, and failures of the model.
   */
  static List<Result> of(
      Instance instance, List<Claim> claims, ExploreOptions options, Budget budget) {
    List<StateInvariant> invariants = only(StateInvariant.class, claims);
    List<TemporalProperty> properties = only(TemporalProperty.class, claims);
    if (options.engine() == ExploreOptions.Engine.BDD) {
      return new SymbolicSearch(instance, invariants, properties, budget).decide(options);
    }
    if (options.sweep()) {
      return SweepSearch.decide(instance, invariants, properties, options, budget);
    }
    if (options.reduction() == ExploreOptions.Reduction.ADAPTIVE) {
      return new AdaptiveReport(instance, invariants, budget).decide(properties);
    }
    if (options.reduction() == ExploreOptions.Reduction.AUTO
        && options.engine() == ExploreOptions.Engine.AUTO) {
      Optional<List<Result>> counted =
          new SymbolicSearch(instance, invariants, properties, budget)
              .decideIfItGains(options.counters());
      if (counted.isPresent()) {
        return counted.get();
      }
    }
    if (options.reduction() == ExploreOptions.Reduction.AUTO && properties.isEmpty()) {
      Optional<List<Result>> adaptive =
          new AdaptiveReport(instance, invariants, budget).decideIfItGains();
      if (adaptive.isPresent()) {
        return adaptive.get();
      }
    }
    List<Result> stored =
        new ExplicitSearch(instance, options.reduction(), budget).decide(invariants, properties);
    return options.reduction() == ExploreOptions.Reduction.AUTO && properties.isEmpty()
        ? SweepSearch.ifOutOfMemory(stored, instance, invariants, budget)
        : stored;
  }

  private static <C extends Claim> List<C> only(Class<C> kind, List<Claim> claims) {
    return claims.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
