package dev.frieze.model;

/** The parameters are unknown or out of range, or give no instance that Frieze can hold. */
public final class Misfit extends Objection {

  public Misfit(SourceRange range, String message) {
    super(range, message);
  }
}
