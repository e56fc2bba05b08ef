package dev.frieze.model.process;

import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;

/**
 * A global or local variable: one cell for each choice of its indices.
 *
 * @param number its place among the system's variables
 * @param indices {@code self} first, for a local of a family that is not single; then one for each
 *     dimension of an array
 * @param initial the values that each cell, on its own, may start with; any of the type if empty.
 *     They use only parameters and the indices.
 */
public record Variable(
    int number,
    String name,
    Optional<Family> owner,
    List<Binder> indices,
    Type type,
    List<Expr> initial,
    SourceRange range) {}
