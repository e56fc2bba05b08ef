package dev.frieze.symmetry.groups;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A digraph with a colour on each vertex and a label on each edge, built up a piece at a time. */
public final class Digraph {
  private final Map<Object, Integer> palette = new HashMap<>();
  private int[] colours = new int[16];
  private int vertices;

  /** Three numbers to an edge: source, target and label. */
  private int[] edges = new int[48];

  private int filled;

  /** Adds the next vertex, from 0. Two vertices have the same colour if their keys are equal. */
  public int vertex(Object colour) {
    if (vertices == colours.length) {
      colours = Arrays.copyOf(colours, 2 * vertices);
    }
    colours[vertices] = palette.computeIfAbsent(colour, key -> palette.size());
    return vertices++;
  }

  /** The label is not negative. Edges may be parallel, and then their number counts. */
  public void edge(int source, int target, int label) {
    if (filled == edges.length) {
      edges = Arrays.copyOf(edges, 2 * filled);
    }
    edges[filled++] = source;
    edges[filled++] = target;
    edges[filled++] = label;
  }

  public int vertices() {
    return vertices;
  }

  /** Colours are numbered in the order of their first vertices. */
  int colour(int vertex) {
    return colours[vertex];
  }

  /** For each vertex, in order, the {@link Arc}s of the edges that leave or enter it. */
  long[][] arcs() {
    int[] degree = new int[vertices];
    for (int i = 0; i < filled; i += 3) {
      degree[edges[i]]++;
      degree[edges[i + 1]]++;
    }
    long[][] arcs = new long[vertices][];
    Arrays.setAll(arcs, vertex -> new long[degree[vertex]]);
    for (int i = 0; i < filled; i += 3) {
      arcs[edges[i]][--degree[edges[i]]] = Arc.of(edges[i + 1], 2 * edges[i + 2]);
      arcs[edges[i + 1]][--degree[edges[i + 1]]] = Arc.of(edges[i], 2 * edges[i + 2] + 1);
    }
    Arrays.stream(arcs).forEach(Arrays::sort);
    return arcs;
  }
}
