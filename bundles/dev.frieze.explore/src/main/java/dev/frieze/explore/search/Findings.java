package dev.frieze.explore.search;

import dev.frieze.explore.states.StateStore;
import java.util.List;

/**
 * The end of a breadth-first search.
 *
 * @param depth that of the last level that was begun
 * @param sights each a shortest path of its kind, as packed representatives
 */
public record Findings(StateStore store, int depth, Sights<List<long[]>> sights) {}
