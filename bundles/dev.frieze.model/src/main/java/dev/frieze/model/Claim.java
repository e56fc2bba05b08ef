package dev.frieze.model;

/** Something that a model asks Frieze to decide or to find. */
public sealed interface Claim permits Invariant, Symmetry, Goal {
  String name();

  SourceRange range();
}
