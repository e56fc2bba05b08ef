package dev.frieze.symbolic.local;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The local states that agree on the live slots. They are bisimilar, so one counter serves them
 * all.
 *
 * @param codes of the slots; -1 where a slot is dead, or not tracked yet
 */
public record LocalState(List<Integer> codes, BitSet live) {
  /** The same values, but only of some slots. */
  static List<Integer> masked(List<Integer> codes, BitSet kept) {
    Integer[] masked = new Integer[codes.size()];
    Arrays.setAll(masked, slot -> kept.get(slot) ? codes.get(slot) : Probe.UNKNOWN);
    return List.of(masked);
  }
}
