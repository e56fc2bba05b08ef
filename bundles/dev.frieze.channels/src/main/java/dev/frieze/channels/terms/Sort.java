package dev.frieze.channels.terms;

import dev.frieze.model.process.Domain;

/**
 * The values of a type on an instance.
 *
 * @param first the point of the value 0, or -1 if the values are no points
 */
public record Sort(Domain domain, int first) {}
