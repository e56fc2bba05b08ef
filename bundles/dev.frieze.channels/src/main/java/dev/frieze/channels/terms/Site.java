package dev.frieze.channels.terms;

import dev.frieze.model.SourceRange;

/** An index test or a literal, with its term: a place where the text may tell points apart. */
public record Site(SourceRange range, Term term) {}
