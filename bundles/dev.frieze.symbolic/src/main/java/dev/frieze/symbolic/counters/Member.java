package dev.frieze.symbolic.counters;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A process whose local state the translator knows, on one way through a rule. The program's cells
 * learn what became of it only when the rule ends.
 *
 * @param codes of its slots, now
 * @param stored the local state that the program has for it
 * @param who what a holder says that names it, unless it is known only {@code through} a holder
 * @param counted whether the counter of the stored state still includes it
 * @param queues the heads of those that it has joined
 */
record Member(
    Crowd crowd,
    List<Integer> codes,
    int stored,
    int who,
    Optional<Holder> through,
    boolean counted,
    Set<Integer> queues) {
  static Member counted(Crowd crowd, int state, int who) {
    return of(crowd, state, who, Optional.empty(), true);
  }

  static Member named(Crowd crowd, int state, int who) {
    return of(crowd, state, who, Optional.empty(), false);
  }

  /** For the body of a quantifier or an {@code each}, in which no id moves. */
  static Member through(Crowd crowd, int state, Holder holder) {
    return of(crowd, state, Crowd.ALONE, Optional.of(holder), false);
  }

  Member with(int slot, int code) {
    List<Integer> changed = new ArrayList<>(codes);
    changed.set(slot, code);
    return new Member(crowd, changed, stored, who, through, counted, queues);
  }

  Member joining(int queue) {
    Set<Integer> more = new HashSet<>(queues);
    more.add(queue);
    return new Member(crowd, codes, stored, who, through, counted, more);
  }

  Member uncounted() {
    return new Member(crowd, codes, stored, who, through, false, queues);
  }

  private static Member of(
      Crowd crowd, int state, int who, Optional<Holder> through, boolean counted) {
    return new Member(
        crowd, crowd.states().representative(state), state, who, through, counted, Set.of());
  }
}
