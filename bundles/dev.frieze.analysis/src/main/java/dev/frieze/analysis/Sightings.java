package dev.frieze.analysis;

import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.process.Run;
import java.util.Map;
import java.util.Optional;

/**
 * What any engine's search of the reachable states saw.
 *
 * @param violations a shortest run to a state that breaks each of these invariants
 * @param failure a shortest run to a failure of the model
 * @param cutShort why the search ended before it had seen everything, unless a failure ended it
 */
record Sightings(
    Map<Claim, Shown> violations,
    Optional<Shown> deadlock,
    Optional<Run> failure,
    Optional<Exhausted> cutShort) {}
