package dev.frieze.ide.colouring;

import dev.frieze.model.SourceRange;

/** A word or a comment, and its role. */
public record Span(SourceRange range, Role role) {}
