package dev.frieze.cli;

import java.io.PrintWriter;
import java.util.function.BooleanSupplier;

/**
 * Where a command talks to its user.
 *
 * @param terminal whether {@code err} can show a line that changes
 * @param interrupted whether the user has asked the command to stop
 */
public record Console(
    PrintWriter out, PrintWriter err, boolean terminal, BooleanSupplier interrupted) {}
