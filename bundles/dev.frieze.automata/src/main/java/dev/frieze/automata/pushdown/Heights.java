package dev.frieze.automata.pushdown;

import dev.frieze.automata.Allowance;
import java.util.List;

/** Whether all accepting runs of one length have the same stack height at each position. */
public sealed interface Heights {
  /** The search for an ambiguity stops at this length. */
  int SEARCHED_LENGTH = 40;

  /** They do, at every length. */
  record Unambiguous() implements Heights {}

  /** Two accepting runs of the least length at which they do not: the height after each letter. */
  record Ambiguous(List<Integer> one, List<Integer> other) implements Heights {}

  /** They do up to {@link #SEARCHED_LENGTH}, but the control alone does not show it for all. */
  record Undecided() implements Heights {}

  static Heights of(Pushdown pushdown, Allowance allowance) {
    return HeightAnalysis.of(pushdown, allowance);
  }
}
