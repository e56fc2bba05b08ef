package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.State;
import dev.frieze.symbolic.local.LocalStates;
import dev.frieze.symbolic.local.Locals;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One family in a state of the source: where each process is, and who names it. */
final class Census {
  private final int[] stateOf;
  private final int[] named;
  private final int[] firstHolder;
  private final int[] counts;

  /** The cells are those of the family's holders. */
  Census(LocalStates states, List<Integer> cells, State state) {
    Locals locals = states.locals();
    Instance source = locals.instance();
    stateOf = new int[source.size(locals.family())];
    Map<List<Integer>, Integer> seen = new HashMap<>();
    Arrays.setAll(
        stateOf,
        p ->
            seen.computeIfAbsent(
                locals.read(state, p), codes -> states.numberOf(codes).orElseThrow()));
    named =
        cells.stream()
            .mapToLong(cell -> source.storageOf(cell).value(state.code(cell)))
            .mapToInt(value -> value == Domain.NONE ? -1 : (int) value)
            .toArray();
    firstHolder = new int[stateOf.length];
    Arrays.fill(firstHolder, -1);
    for (int holder = named.length - 1; holder >= 0; holder--) {
      if (named[holder] >= 0) {
        firstHolder[named[holder]] = holder;
      }
    }
    counts = new int[states.size()];
    unnamed().forEach(process -> counts[stateOf[process]]++);
  }

  int stateOf(int process) {
    return stateOf[process];
  }

  /** The process that a holder names, or -1. */
  int named(int holder) {
    return named[holder];
  }

  /** The first holder that names the same process as another, or -1 for an empty one. */
  int first(int holder) {
    return named[holder] < 0 ? -1 : firstHolder[named[holder]];
  }

  /** What a holder has for the local state of its process. */
  int heldState(int holder) {
    return named[holder] < 0 ? 0 : stateOf[named[holder]];
  }

  int count(int state) {
    return counts[state];
  }

  /** By local state, the processes that are counted. */
  Map<Integer, Set<Integer>> counted() {
    return unnamed()
        .boxed()
        .collect(Collectors.groupingBy(this::stateOf, Collectors.toCollection(LinkedHashSet::new)));
  }

  private IntStream unnamed() {
    return IntStream.range(0, stateOf.length).filter(process -> firstHolder[process] < 0);
  }
}
