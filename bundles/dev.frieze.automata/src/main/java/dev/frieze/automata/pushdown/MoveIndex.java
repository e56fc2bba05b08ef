package dev.frieze.automata.pushdown;

import dev.frieze.automata.Pairs;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds a pushdown's edges by the letter that they read, or by the symbol that they pop. */
final class MoveIndex {
  /** A move, and the state after it. */
  record Edge(Move move, int target) {}

  private final Pushdown pushdown;
  private final BitSet indexed = new BitSet();

  /** By the state, and the letter or the complement of the symbol. */
  private final Long2ObjectMap<List<Edge>> edges = new Long2ObjectOpenHashMap<>();

  MoveIndex(Pushdown pushdown) {
    this.pushdown = pushdown;
  }

  /** The edges that read a letter and pop nothing. */
  List<Edge> reading(int state, int letter) {
    return find(state, letter);
  }

  List<Edge> popping(int state, int symbol) {
    return find(state, ~symbol);
  }

  private List<Edge> find(int state, int sought) {
    if (!indexed.get(state)) {
      indexed.set(state);
      pushdown.forEachMove(state, (move, to) -> add(state, new Edge(move, to)));
    }
    return edges.getOrDefault(key(state, sought), List.of());
  }

  private void add(int state, Edge edge) {
    Move move = edge.move();
    int sought = move.kind() == Move.Kind.POP ? ~move.symbol() : Pairs.input(move.pair());
    edges.computeIfAbsent(key(state, sought), (long unused) -> new ArrayList<>()).add(edge);
  }

  private static long key(int state, int sought) {
    return (long) sought << Integer.SIZE | state;
  }
}
