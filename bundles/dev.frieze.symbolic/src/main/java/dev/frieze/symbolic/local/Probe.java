package dev.frieze.symbolic.local;

import dev.frieze.model.process.Binder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What is known of one process, the focus, part way through a step.
 *
 * @param codes of its slots, or {@link #UNKNOWN}
 * @param assigned the slots that the step has surely given a new value
 * @param bound by slot, the values of the binders that are known
 */
record Probe(List<Integer> codes, BitSet assigned, Map<Integer, Long> bound) {
  static final int UNKNOWN = -1;

  Probe with(int slot, int code) {
    List<Integer> changed = new ArrayList<>(codes);
    changed.set(slot, code);
    BitSet more = (BitSet) assigned.clone();
    more.set(slot);
    return new Probe(changed, more, bound);
  }

  Probe binding(Binder binder, long value) {
    Map<Integer, Long> more = new HashMap<>(bound);
    more.put(binder.slot(), value);
    return new Probe(codes, assigned, more);
  }

  /** With what one member of an {@code each} did to the probe before it. */
  Probe merged(Probe before, Probe member) {
    List<Integer> both = new ArrayList<>(codes);
    for (int slot = 0; slot < both.size(); slot++) {
      if (!member.codes.get(slot).equals(before.codes.get(slot))) {
        both.set(slot, member.codes.get(slot));
      }
    }
    BitSet more = (BitSet) assigned.clone();
    more.or(member.assigned);
    return new Probe(both, more, bound);
  }
}
