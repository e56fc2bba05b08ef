package dev.frieze.symmetry.processes;

import dev.frieze.model.process.Expr;

/** An expression that a renaming may change, and what is particular about it. */
public record Suspect(Expr expression, String reason) {}
