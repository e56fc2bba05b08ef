package dev.frieze.symmetry.groups;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * An ordered partition of a graph's vertices, refined until the vertices of a cell see each cell
 * alike. Every choice depends on places in the order and never on the names of vertices, so an
 * automorphism maps refinements to refinements.
 */
final class Colouring {
  private static final int NEVER = Integer.MAX_VALUE;

  private final long[][] arcs;
  private final int[] order;
  private final int[] place;

  /** For each vertex, the place where its cell starts. */
  private final int[] cell;

  /** For each place where a cell starts, where it ends. */
  private final int[] end;

  /** For each place, how many vertices had been singled out when a cell came to start there. */
  private final int[] born;

  private final long[] weight;
  private final Deque<Integer> splitters = new ArrayDeque<>();
  private final BitSet waiting = new BitSet();
  private int depth;
  private long trace;

  private Colouring(long[][] arcs, int[] order, int[] born, int depth) {
    this.arcs = arcs;
    this.order = order;
    this.born = born;
    this.depth = depth;
    place = new int[order.length];
    cell = new int[order.length];
    end = new int[order.length];
    weight = new long[order.length];
    int start = 0;
    for (int at = 0; at < order.length; at++) {
      born[at] = born[at] > depth ? NEVER : born[at];
      start = born[at] == NEVER ? start : at;
      place[order[at]] = at;
      cell[order[at]] = start;
      end[start] = at + 1;
    }
  }

  /** The refinement of the graph's own colours. */
  static Colouring of(long[][] arcs, int[] colours) {
    int[] order =
        IntStream.range(0, colours.length)
            .boxed()
            .sorted(Comparator.comparingInt(vertex -> colours[vertex]))
            .mapToInt(vertex -> vertex)
            .toArray();
    int[] born = new int[order.length];
    Arrays.setAll(born, at -> at > 0 && colours[order[at]] == colours[order[at - 1]] ? NEVER : 0);
    Colouring colouring = new Colouring(arcs, order, born, 0);
    IntStream.range(0, order.length).filter(at -> born[at] == 0).forEach(colouring::enqueue);
    colouring.refine();
    return colouring;
  }

  /** A copy, with the cells as they were when so many vertices had been singled out. */
  Colouring at(int earlier) {
    return new Colouring(arcs, order.clone(), born.clone(), earlier);
  }

  /** The start of the first cell of several vertices from some start on, or -1. */
  int firstOpenCell(int from) {
    for (int start = from; start < order.length; start = end[start]) {
      if (end[start] - start > 1) {
        return start;
      }
    }
    return -1;
  }

  /** In the order of their names. */
  int[] members(int start) {
    int[] members = Arrays.copyOfRange(order, start, end[start]);
    Arrays.sort(members);
    return members;
  }

  /** Gives a vertex a cell of its own and refines. Returns a digest of all that happened. */
  long singleOut(int vertex) {
    depth++;
    trace = 0;
    weight[vertex] = 1;
    split(cell[vertex], List.of(vertex));
    refine();
    return trace;
  }

  /**
   * A map from the cells that a finer colouring had at this depth onto those of this one, which
   * moves as little as it can; nothing if their sizes differ.
   */
  Optional<int[]> mapFrom(Colouring finer) {
    Colouring other = finer.at(depth);
    if (!Arrays.equals(born, other.born)) {
      return Optional.empty();
    }
    int[] images = IntStream.range(0, order.length).toArray();
    int[] next = images.clone();
    int[] arrivals = new int[order.length];
    for (int vertex = 0; vertex < order.length; vertex++) {
      if (cell[vertex] != other.cell[vertex]) {
        arrivals[next[cell[vertex]]++] = vertex;
      }
    }
    next = images.clone();
    for (int vertex = 0; vertex < order.length; vertex++) {
      if (cell[vertex] != other.cell[vertex]) {
        images[vertex] = arrivals[next[other.cell[vertex]]++];
      }
    }
    return Optional.of(images);
  }

  private void enqueue(int start) {
    if (!waiting.get(start)) {
      waiting.set(start);
      splitters.add(start);
    }
  }

  private void refine() {
    while (!splitters.isEmpty()) {
      int splitter = splitters.remove();
      waiting.clear(splitter);
      Map<Integer, List<Integer>> touched = new TreeMap<>();
      for (int at = splitter; at < end[splitter]; at++) {
        for (long arc : arcs[order[at]]) {
          int vertex = Arc.neighbour(arc);
          if (end[cell[vertex]] - cell[vertex] > 1) {
            if (weight[vertex] == 0) {
              touched.computeIfAbsent(cell[vertex], start -> new ArrayList<>()).add(vertex);
            }
            weight[vertex] += Arc.weight(arc);
          }
        }
      }
      touched.forEach(this::split);
    }
  }

  /** Moves the vertices that have a weight to the end of their cell, and cuts between weights. */
  private void split(int start, List<Integer> touched) {
    List<Integer> sorted = new ArrayList<>(touched);
    sorted.sort(Comparator.comparingLong(vertex -> weight[vertex]));
    int stop = end[start];
    int at = stop - sorted.size();
    int piece = start;
    long last = at == start ? weight[sorted.get(0)] : 0;
    for (int vertex : sorted) {
      order[place[vertex]] = order[at];
      place[order[at]] = place[vertex];
      order[at] = vertex;
      place[vertex] = at;
      if (weight[vertex] != last) {
        end[piece] = at;
        piece = at;
        born[at] = depth;
        last = weight[vertex];
      }
      cell[vertex] = piece;
      trace = 31 * (31 * trace + piece) + last;
      weight[vertex] = 0;
      at++;
    }
    end[piece] = stop;
    enqueuePieces(start, stop);
  }

  /** Hopcroft's saving: the largest piece tells nothing that the cell and the others do not. */
  private void enqueuePieces(int start, int stop) {
    int spared = start;
    for (int piece = start; piece < stop && !waiting.get(start); piece = end[piece]) {
      spared = end[piece] - piece > end[spared] - spared ? piece : spared;
    }
    for (int piece = start; piece < stop; piece = end[piece]) {
      if (piece != spared) {
        enqueue(piece);
      }
    }
  }
}
