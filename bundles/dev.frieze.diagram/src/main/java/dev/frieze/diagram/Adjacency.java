package dev.frieze.diagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A graph's successors, and the forest of a breadth-first search from its start vertices. */
final class Adjacency {
  private final List<List<Integer>> successors = new ArrayList<>();
  private final List<Integer> order = new ArrayList<>();

  /** A root is its own parent, and a vertex not yet found has -1. */
  private final int[] parents;

  Adjacency(Graph graph) {
    int size = graph.vertices().size();
    graph.vertices().forEach(vertex -> successors.add(new ArrayList<>()));
    graph.edges().forEach(edge -> successors.get(edge.from()).add(edge.to()));
    parents = new int[size];
    Arrays.fill(parents, -1);
    search(IntStream.range(0, size).filter(vertex -> graph.vertices().get(vertex).start()));
    IntStream.range(0, size).forEach(vertex -> search(IntStream.of(vertex)));
  }

  List<Integer> successors(int vertex) {
    return successors.get(vertex);
  }

  /** All vertices; last, those that no start vertex leads to. */
  List<Integer> breadthFirst() {
    return order;
  }

  /** The vertex, and those before it on a shortest way from a root. */
  IntStream ancestry(int vertex) {
    return IntStream.iterate(vertex, at -> at >= 0, at -> parents[at] == at ? -1 : parents[at]);
  }

  private void search(IntStream roots) {
    int next = order.size();
    roots.forEach(root -> find(root, root));
    for (; next < order.size(); next++) {
      int parent = order.get(next);
      successors(parent).forEach(child -> find(child, parent));
    }
  }

  private void find(int vertex, int parent) {
    if (parents[vertex] < 0) {
      parents[vertex] = parent;
      order.add(vertex);
    }
  }
}
