package dev.frieze.model.process;

import dev.frieze.model.SourceRange;
import java.util.Optional;

/**
 * A number that is fixed for an instance. Its expressions use only earlier parameters.
 *
 * @param number its place among the system's parameters
 */
public record Parameter(
    int number, String name, Expr least, Optional<Expr> most, Expr initial, SourceRange range) {}
