package dev.frieze.explore.ctl;

import dev.frieze.model.process.Binder;
import java.util.BitSet;
import java.util.List;

/**
 * A formula, in the existential core of CTL, with the states of a {@link Layer} that satisfy it.
 */
sealed interface Labelled {
  BitSet states();

  /** A condition on one state. */
  record Atom(BitSet states) implements Labelled {}

  /** Negation. */
  record Not(Labelled body, BitSet states) implements Labelled {}

  /** Conjunction. */
  record And(Labelled left, Labelled right, BitSet states) implements Labelled {}

  /** {@code exists} over values that the group leaves alone: one case for each. */
  record Cases(Binder binder, List<Labelled> cases, BitSet states) implements Labelled {}

  /** {@code exists} over values that it moves: the body lies in the layer that pins one. */
  record Pinned(Binder binder, Layer layer, Labelled body, BitSet states) implements Labelled {}

  /** EX. */
  record Next(Labelled body, BitSet states) implements Labelled {}

  /** EU. */
  record Until(BitSet hold, Labelled goal, BitSet states) implements Labelled {}

  /** EG. */
  record Always(BitSet hold, BitSet states) implements Labelled {}
}
