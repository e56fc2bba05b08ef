package dev.frieze.explore.search;

import dev.frieze.explore.states.StateStore;
import dev.frieze.model.Exhausted;
import java.util.List;
import java.util.Optional;

/**
 * What a search saw. Each path is a shortest one of its kind, as packed representatives.
 *
 * @param depth that of the last level that was begun
 * @param complete whether every reachable state was stored and expanded
 * @param violations for each observed condition, a path to a state where it is false
 * @param failure a path to a state in which a move or an observed condition fails
 * @param cause what ran out, if anything did
 */
public record Findings(
    StateStore store,
    int depth,
    boolean complete,
    List<Optional<List<long[]>>> violations,
    Optional<List<long[]>> deadlock,
    Optional<List<long[]>> failure,
    Optional<Exhausted> cause) {}
