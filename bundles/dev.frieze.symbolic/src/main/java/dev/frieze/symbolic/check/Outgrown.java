package dev.frieze.symbolic.check;

/** A program has reached a state that shows it too small for its model. A larger one is needed. */
public final class Outgrown extends RuntimeException {
  Outgrown() {
    super(null, null, false, false);
  }
}
