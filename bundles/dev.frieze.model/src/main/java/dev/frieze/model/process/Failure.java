package dev.frieze.model.process;

import dev.frieze.model.Objection;
import dev.frieze.model.SourceRange;

/** A failure of the model: a value out of range, a use of none, a false assertion, and the like. */
public final class Failure extends Objection {

  public Failure(SourceRange range, String message) {
    super(range, message);
  }
}
