package dev.frieze.automata;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Hopcroft's algorithm for a partial transition function, whose cost follows the edges and not the
 * alphabet. Every block is a splitter once; a split makes the smaller half the new block.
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

  private Minimisation(int states) {
    members = new int[states];
    Arrays.setAll(members, state -> state);
    place = members.clone();
    blockOf = new int[states];
    begin = new int[states];
    end = new int[states];
    marked = new int[states];
    end[0] = states;
  }

  static Automaton of(Automaton deterministic, Allowance allowance) {
    return deterministic.isEmpty()
        ? deterministic
        : new Minimisation(deterministic.states()).quotient(deterministic, allowance);
  }

  private Automaton quotient(Automaton automaton, Allowance allowance) {
    Automaton reversed = automaton.reverse();
    split(automaton.acceptingStates());
    LongArrayList incoming = new LongArrayList();
    for (int splitter = 0; splitter < blocks; splitter++) {
      allowance.permit(24L * automaton.edges());
      incoming.clear();
      for (int i = begin[splitter]; i < end[splitter]; i++) {
        reversed.forEachEdge(members[i], (symbol, from) -> incoming.add(Edges.of(symbol, from)));
      }
      Edges.sortDistinct(incoming, 0);
      Edges.group(incoming, (symbol, sources) -> split(sources));
    }
    return Machine.of(
            List.of(new int[] {blockOf[automaton.starts()[0]]}),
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
