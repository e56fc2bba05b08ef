package dev.frieze.model.process;

import dev.frieze.model.SourceRange;
import java.util.List;

/**
 * One FIFO queue for each choice of the indices.
 *
 * @param number its place among the system's channels
 * @param fields the parts of a message: one, unless it is a tuple
 */
public record Channel(
    int number,
    String name,
    List<Type> indices,
    List<Type> fields,
    Expr capacity,
    SourceRange range) {}
