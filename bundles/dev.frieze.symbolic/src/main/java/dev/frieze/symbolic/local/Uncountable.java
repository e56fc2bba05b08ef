package dev.frieze.symbolic.local;

import dev.frieze.model.Objection;
import dev.frieze.model.SourceRange;

/** Counters cannot express a model. The message says why, of the text at the range. */
public final class Uncountable extends Objection {

  public Uncountable(SourceRange range, String message) {
    super(range, message);
  }
}
