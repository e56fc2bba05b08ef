package dev.frieze.explore.ctl;

import java.util.BitSet;
import java.util.List;

/**
 * The quotient of an instance in which some values are pinned, with its fairness. A pin is one more
 * cell, which no rule changes and every renaming does: so a formula about one process is symmetric.
 *
 * @param fair the states from which a fair path starts
 */
record Layer(Kripke graph, List<Obligation> obligations, BitSet fair) {
  static Layer of(Kripke graph, List<Obligation> obligations) {
    BitSet all = graph.complement(new BitSet());
    return new Layer(
        graph,
        obligations,
        obligations.isEmpty()
            ? all
            : graph.reaching(all, new FairCycles(graph, obligations, all).states()));
  }

  FairCycles cycles(BitSet within) {
    return new FairCycles(graph, obligations, within);
  }

  BitSet fairPart(BitSet states) {
    BitSet part = (BitSet) states.clone();
    part.and(fair);
    return part;
  }
}
