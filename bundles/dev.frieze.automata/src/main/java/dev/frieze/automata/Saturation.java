package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;

/**
 * What a transducer reaches from {@link WordSets}. Where it copies a letter, the words after that
 * letter are closed first, under the rest of the transducer: Ciardo's saturation, with the
 * transducer's states for the events.
 */
public final class Saturation {
  private final WordSets sets;
  private final Automaton pairs;
  private final Long2IntMap images = new Long2IntOpenHashMap();
  private final Long2IntMap closures = new Long2IntOpenHashMap();

  public Saturation(WordSets sets, Transducer steps) {
    this.sets = sets;
    this.pairs = steps.pairs();
  }

  /** The words that are one step away. */
  public int image(int set) {
    int all = WordSets.EMPTY;
    for (int start : pairs.starts()) {
      all = sets.union(all, image(set, start));
    }
    return all;
  }

  /** The words that are zero or more steps away. */
  public int closure(int set) {
    int closed = set;
    for (int before = WordSets.EMPTY; before != closed; ) {
      before = closed;
      for (int start : pairs.starts()) {
        closed = closure(closed, start);
      }
    }
    return closed;
  }

  private int image(int set, int state) {
    if (set <= WordSets.END) {
      return pairs.accepts(state) ? set : WordSets.EMPTY;
    }
    long key = Edges.of(set, state);
    int known = images.getOrDefault(key, -1);
    if (known >= 0) {
      return known;
    }
    int[] node = sets.branches(set);
    LongArrayList edges = new LongArrayList();
    for (int i = 0; i < node.length; i += 2) {
      for (int edge = reading(state, node[i]); reads(state, edge, node[i]); edge++) {
        edges.add(
            Edges.of(Pairs.output(pairs.symbol(edge)), image(node[i + 1], pairs.target(edge))));
      }
    }
    return sets.remember(images, key, sets.join(edges));
  }

  private int closure(int set, int state) {
    if (set <= WordSets.END) {
      return set;
    }
    long key = Edges.of(set, state);
    int known = closures.getOrDefault(key, -1);
    if (known >= 0) {
      return known;
    }
    int[] node = sets.branches(set);
    Int2IntMap after = new Int2IntOpenHashMap(node.length);
    BitSet pending = new BitSet();
    for (int i = 0; i < node.length; i += 2) {
      after.put(node[i], node[i + 1]);
      pending.set(node[i]);
    }
    for (int letter = 0; !pending.isEmpty(); ) {
      letter = pending.nextSetBit(letter < pending.length() ? letter : 0);
      pending.clear(letter);
      fire(state, letter++, after, pending);
    }
    LongArrayList edges = new LongArrayList();
    for (int letter : after.keySet().toIntArray()) {
      edges.add(Edges.of(letter, after.get(letter)));
    }
    int closed = sets.join(edges);
    sets.remember(closures, Edges.of(closed, state), closed);
    return sets.remember(closures, key, closed);
  }

  /** Takes the edges that read a letter, and marks the letters whose sets grow. */
  private void fire(int state, int letter, Int2IntMap after, BitSet pending) {
    int copy = Pairs.of(letter, letter);
    int rest = after.get(letter);
    for (int before = WordSets.EMPTY; before != rest; ) {
      before = rest;
      for (int edge = pairs.firstEdge(state, copy);
          edge < pairs.endEdge(state) && pairs.symbol(edge) == copy;
          edge++) {
        rest = closure(rest, pairs.target(edge));
      }
    }
    after.put(letter, rest);
    for (int edge = reading(state, letter); reads(state, edge, letter); edge++) {
      int written = Pairs.output(pairs.symbol(edge));
      if (written != letter) {
        int old = after.get(written);
        int grown = sets.union(old, image(rest, pairs.target(edge)));
        if (grown != old) {
          after.put(written, grown);
          pending.set(written);
        }
      }
    }
  }

  private int reading(int state, int letter) {
    return pairs.firstEdge(state, Pairs.of(letter, 0));
  }

  private boolean reads(int state, int edge, int letter) {
    return edge < pairs.endEdge(state) && Pairs.input(pairs.symbol(edge)) == letter;
  }
}
