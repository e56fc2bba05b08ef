package dev.frieze.symbolic.bdd;

import java.util.function.BinaryOperator;

/**
 * A set on its way to being closed under some steps.
 *
 * @param fresh those of the states from which steps may still be missing
 */
public record Front(Bdd states, Bdd fresh) {
  /** The fresh states go on alone if their diagram is this many times smaller. */
  private static final int SMALLER = 2;

  public static Front of(Bdd states) {
    return new Front(states, states);
  }

  public boolean isClosed() {
    return fresh.isEmpty();
  }

  /**
   * After one more round. A narrow search is quickest from its fresh states; in a wide one they are
   * a ragged rim, and the whole set has the smaller diagram.
   *
   * @param round from some states and a bound, those states with at least their successors in it
   */
  public Front advanced(BinaryOperator<Bdd> round, Bdd within) {
    Bdd more =
        SMALLER * fresh.nodes() < states.nodes()
            ? states.or(round.apply(fresh, within.minus(states)))
            : round.apply(states, within);
    return new Front(more, more.minus(states));
  }
}
