package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Expr;

/**
 * What a binder, or an expression of a counted family's ids, stands for on one way through a rule.
 */
sealed interface Binding {
  /** Anything but a counted process. */
  record Data(Expr value) implements Binding {}

  /** None. */
  record Nobody() implements Binding {}

  /** One of the path's {@link Member}s. */
  record Known(int member) implements Binding {}

  /** The process that a holder names, which is none of the path's members. */
  record Held(Crowd crowd, Holder holder) implements Binding {}
}
