package dev.frieze.symbolic.check;

import dev.frieze.model.process.Run;
import dev.frieze.model.process.StateInvariant;
import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.Optional;

/**
 * What a search of the reachable states has seen. It outlives one that runs out of time or nodes.
 */
public final class Findings {
  private final IdentityHashMap<StateInvariant, Run> violations = new IdentityHashMap<>();
  private Optional<Run> deadlock = Optional.empty();
  private Optional<Run> failure = Optional.empty();
  private Optional<BigInteger> states = Optional.empty();

  /** A shortest run to a state that breaks an invariant. */
  public Optional<Run> violation(StateInvariant invariant) {
    return Optional.ofNullable(violations.get(invariant));
  }

  /** A shortest run to a deadlock. */
  public Optional<Run> deadlock() {
    return deadlock;
  }

  /** A shortest run to a failure of the model, which ends the search. */
  public Optional<Run> failure() {
    return failure;
  }

  /** How many states the program reaches, once the search is complete. */
  public Optional<BigInteger> states() {
    return states;
  }

  void violates(StateInvariant invariant, Run run) {
    violations.put(invariant, run);
  }

  void deadlocks(Run run) {
    deadlock = Optional.of(run);
  }

  void fails(Run run) {
    failure = Optional.of(run);
  }

  void reaches(BigInteger count) {
    states = Optional.of(count);
  }
}
