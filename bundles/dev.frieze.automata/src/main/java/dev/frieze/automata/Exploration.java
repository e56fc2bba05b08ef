package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** Turns a {@link Machine} into an {@link Automaton}. */
final class Exploration {
  /** One state can have an edge for each pair of letters, so the allowance is asked on the way. */
  private static final int EDGES_UNASKED = 1 << 16;

  private final Tuples states = new Tuples();
  private final BitSet accepting = new BitSet();
  private final IntArrayList offsets = IntArrayList.of(0);
  private final LongArrayList edges = new LongArrayList();

  private Exploration() {}

  static Automaton of(Machine machine, Allowance allowance) {
    return upTo(Integer.MAX_VALUE, Long.MAX_VALUE, machine, allowance).orElseThrow();
  }

  /** Gives up, with nothing, on a machine that has more than so many states or edges. */
  static Optional<Automaton> upTo(
      int mostStates, long mostEdges, Machine machine, Allowance allowance) {
    return new Exploration().explore(mostStates, mostEdges, machine, allowance);
  }

  private Optional<Automaton> explore(
      int mostStates, long mostEdges, Machine machine, Allowance allowance) {
    machine.starts().forEach(states::number);
    int[] starts = new int[states.size()];
    Arrays.setAll(starts, start -> start);
    Machine.Moves collect =
        (symbol, target) -> {
          edges.add(Edges.of(symbol, states.number(target)));
          if (edges.size() % EDGES_UNASKED == 0) {
            allowance.permit(bytes());
          }
        };
    for (int state = 0; state < states.size(); state++) {
      if (states.size() > mostStates || edges.size() > mostEdges) {
        return Optional.empty();
      }
      allowance.permit(bytes());
      int first = edges.size();
      accepting.set(state, machine.accepts(states.get(state)));
      machine.moves(states.get(state), collect);
      Edges.sortDistinct(edges, first);
      offsets.add(edges.size());
    }
    return Optional.of(
        trim(new Automaton(starts, accepting, offsets.toIntArray(), edges.toLongArray())));
  }

  /** Trimming holds the edges three times over. */
  private long bytes() {
    return states.bytes() + 32L * edges.size();
  }

  private static Automaton trim(Automaton all) {
    BitSet live = Reachability.from(all.reverse(), all.acceptingStates());
    if (live.cardinality() == all.states()) {
      return all;
    }
    int[] kept = live.stream().toArray();
    int[] renumbered = new int[all.states()];
    for (int i = 0; i < kept.length; i++) {
      renumbered[kept[i]] = i;
    }
    BitSet accepting = new BitSet();
    int[] offsets = new int[kept.length + 1];
    LongArrayList edges = new LongArrayList();
    for (int i = 0; i < kept.length; i++) {
      accepting.set(i, all.accepts(kept[i]));
      all.forEachEdge(
          kept[i],
          (symbol, target) -> {
            if (live.get(target)) {
              edges.add(Edges.of(symbol, renumbered[target]));
            }
          });
      offsets[i + 1] = edges.size();
    }
    int[] starts = Arrays.stream(all.starts()).filter(live::get).map(s -> renumbered[s]).toArray();
    return new Automaton(starts, accepting, offsets, edges.toLongArray());
  }
}
