package dev.frieze.explore.rules;

/** Compiled code met a failure of the model. The interpreter can say which. */
public final class Fault extends RuntimeException {
  Fault() {
    super(null, null, false, false);
  }
}
