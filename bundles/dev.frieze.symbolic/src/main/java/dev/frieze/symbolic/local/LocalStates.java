package dev.frieze.symbolic.local;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The local states of a family, numbered. No values of the slots belong to two of them. */
public final class LocalStates {
  private final Locals locals;
  private final List<LocalState> states;
  private final Set<Integer> initial;
  private final Map<List<Integer>, Integer> numbers = new HashMap<>();
  private final Set<BitSet> masks = new LinkedHashSet<>();

  LocalStates(Locals locals, List<LocalState> states, Set<LocalState> starts, BitSet tracked) {
    this.locals = locals;
    this.states = states;
    for (LocalState state : states) {
      numbers.put(state.codes(), numbers.size());
      BitSet mask = (BitSet) state.live().clone();
      mask.and(tracked);
      masks.add(mask);
    }
    initial = starts.stream().map(start -> numbers.get(start.codes())).collect(Collectors.toSet());
  }

  public Locals locals() {
    return locals;
  }

  public int size() {
    return states.size();
  }

  public LocalState get(int number) {
    return states.get(number);
  }

  public boolean isInitial(int number) {
    return initial.contains(number);
  }

  /** The state that some values of the slots belong to. No process ever has values without one. */
  public OptionalInt numberOf(List<Integer> codes) {
    for (BitSet mask : masks) {
      Integer number = numbers.get(LocalState.masked(codes, mask));
      if (number != null) {
        return OptionalInt.of(number);
      }
    }
    return OptionalInt.empty();
  }

  /** Values that belong to a state: its dead slots hold what they start with. */
  public List<Integer> representative(int number) {
    List<Integer> codes = new ArrayList<>(get(number).codes());
    for (int slot = 0; slot < codes.size(); slot++) {
      if (codes.get(slot) == Probe.UNKNOWN) {
        codes.set(
            slot, locals.instance().initialCodes(locals.cell(slot, 0)).findFirst().orElseThrow());
      }
    }
    return codes;
  }

  /** The live values of a state, as words. */
  public List<String> spell(int number) {
    List<Integer> codes = get(number).codes();
    return IntStream.range(0, codes.size())
        .filter(slot -> codes.get(slot) != Probe.UNKNOWN)
        .boxed()
        .flatMap(slot -> locals.at(slot).spell(codes.get(slot)))
        .toList();
  }
}
