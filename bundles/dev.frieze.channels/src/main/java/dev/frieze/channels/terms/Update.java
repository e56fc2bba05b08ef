package dev.frieze.channels.terms;

import java.util.List;

/**
 * A rule, with each of its binders given a value or a name.
 *
 * @param binders a constant or a name for each, {@code self} first
 */
public record Update(List<Term> binders, Term guard, Term body) {}
