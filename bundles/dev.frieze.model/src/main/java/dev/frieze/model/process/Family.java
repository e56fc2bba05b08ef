package dev.frieze.model.process;

import dev.frieze.model.SourceRange;

/**
 * Processes with the same rules, indexed from 0.
 *
 * @param single whether it was declared without a size; then that is 1, and its variables have no
 *     index for their owner
 */
public record Family(String name, Expr size, boolean single, SourceRange range) {}
