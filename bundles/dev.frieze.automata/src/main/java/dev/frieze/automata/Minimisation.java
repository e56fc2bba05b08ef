package dev.frieze.automata;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Merges bisimilar states, which makes a deterministic automaton minimal. This is Hopcroft's
 * algorithm for a partial transition function, whose cost follows the edges and not the alphabet.
 * Without determinism both halves of a split must serve as splitters again, the larger one last.
 */
final class Minimisation {
  /** The states, arranged so that each block is a range with its marked states first. */
  private final int[] members;

  private final int[] place;
  private final int[] blockOf;
  private final int[] begin;
  private final int[] end;
  private final int[] marked;
  private int blocks = 1;

  private final boolean deterministic;
  private final Deque<Integer> splitters = new ArrayDeque<>(List.of(0));
  private final BitSet pending = BitSet.valueOf(new long[] {1});

  private Minimisation(int states, boolean deterministic) {
    this.deterministic = deterministic;
    members = new int[states];
    Arrays.setAll(members, state -> state);
    place = members.clone();
    blockOf = new int[states];
    begin = new int[states];
    end = new int[states];
    marked = new int[states];
    end[0] = states;
  }

  static Automaton of(Automaton automaton, Allowance allowance) {
    return automaton.isEmpty()
        ? automaton
        : new Minimisation(automaton.states(), automaton.isDeterministic())
            .quotient(automaton, allowance);
  }

  private Automaton quotient(Automaton automaton, Allowance allowance) {
    Automaton reversed = automaton.reverse();
    split(automaton.acceptingStates());
    LongArrayList incoming = new LongArrayList();
    while (!splitters.isEmpty()) {
      int splitter = splitters.removeFirst();
      pending.clear(splitter);
      allowance.permit(24L * automaton.edges());
      incoming.clear();
      for (int i = begin[splitter]; i < end[splitter]; i++) {
        reversed.forEachEdge(members[i], (symbol, from) -> incoming.add(Edges.of(symbol, from)));
      }
      Edges.sortDistinct(incoming, 0);
      Edges.group(incoming, (symbol, sources) -> split(sources));
    }
    return Machine.of(
            Machine.tuples(
                Arrays.stream(automaton.starts()).map(start -> blockOf[start]).toArray()),
            block -> automaton.accepts(members[begin[block[0]]]),
            (block, moves) ->
                automaton.forEachEdge(
                    members[begin[block[0]]], (symbol, to) -> moves.add(symbol, blockOf[to])))
        .build(allowance);
  }

  /** Separates the given distinct states from the rest of their blocks. */
  private void split(int[] states) {
    for (int state : states) {
      int block = blockOf[state];
      int front = begin[block] + marked[block]++;
      int displaced = members[front];
      members[place[state]] = displaced;
      place[displaced] = place[state];
      members[front] = state;
      place[state] = front;
    }
    for (int state : states) {
      int block = blockOf[state];
      int cut = begin[block] + marked[block];
      marked[block] = 0;
      if (cut > begin[block] && cut < end[block]) {
        cutAt(block, cut);
      }
    }
  }

  private void cutAt(int block, int cut) {
    int half = blocks++;
    splitters.addFirst(half);
    pending.set(half);
    if (!deterministic && !pending.get(block)) {
      splitters.addLast(block);
      pending.set(block);
    }
    if (cut - begin[block] <= end[block] - cut) {
      begin[half] = begin[block];
      end[half] = cut;
      begin[block] = cut;
    } else {
      begin[half] = cut;
      end[half] = end[block];
      end[block] = cut;
    }
    for (int i = begin[half]; i < end[half]; i++) {
      blockOf[members[i]] = half;
    }
  }
}
