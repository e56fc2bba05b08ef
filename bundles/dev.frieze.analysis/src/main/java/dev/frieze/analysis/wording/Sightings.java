package dev.frieze.analysis.wording;

import dev.frieze.explore.search.Sights;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.process.Run;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What any engine's search of the reachable states saw, ready for results.
 *
 * @param violations a run to a state that breaks each of these invariants
 * @param failure a run to a failure of the model
 * @param cutShort why the search ended before it had seen everything, unless a failure ended it
 */
public record Sightings(
    Map<Claim, Shown> violations,
    Optional<Shown> deadlock,
    Optional<Run> failure,
    Optional<Exhausted> cutShort) {

  /** The search observed the invariants first, and in this order. */
  public static Sightings of(
      List<? extends Claim> invariants, Sights<Shown> sights, Optional<Run> failure) {
    Map<Claim, Shown> violations = new HashMap<>();
    for (int i = 0; i < invariants.size(); i++) {
      Claim invariant = invariants.get(i);
      sights.violations().get(i).ifPresent(run -> violations.put(invariant, run));
    }
    return new Sightings(violations, sights.deadlock(), failure, sights.cutShort());
  }

  /** Why what the search did not refute is still open. */
  public Optional<Exhausted> undecided() {
    return failure.map(run -> InstanceReport.failsFirst()).or(this::cutShort);
  }
}
