package dev.frieze.explore.search;

import dev.frieze.model.process.Run;

/**
 * A run to a state that a search looked for.
 *
 * @param shortest whether it is known that none is shorter
 */
public record Sighting(Run run, boolean shortest) {}
