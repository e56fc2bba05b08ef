package dev.frieze.symmetry.groups;

import dev.frieze.model.Permutation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Union and find on points. Each set is named by its least point. */
final class DisjointSets {
  private final int[] parent;

  DisjointSets(int points) {
    parent = IntStream.range(0, points).toArray();
  }

  /** The orbits of the group that some permutations generate. */
  static DisjointSets orbits(int points, List<Permutation> generators) {
    DisjointSets orbits = new DisjointSets(points);
    generators.forEach(orbits::joinCycles);
    return orbits;
  }

  int find(int point) {
    int at = point;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  /** Whether the two were apart. */
  boolean join(int one, int other) {
    int first = find(one);
    int second = find(other);
    parent[Math.max(first, second)] = Math.min(first, second);
    return first != second;
  }

  void joinCycles(Permutation permutation) {
    for (int point = 0; point < parent.length; point++) {
      if (permutation.image(point) != point) {
        join(point, permutation.image(point));
      }
    }
  }

  /** Each in order, and ordered by their least points. */
  List<List<Integer>> sets() {
    Map<Integer, List<Integer>> sets = new LinkedHashMap<>();
    for (int point = 0; point < parent.length; point++) {
      sets.computeIfAbsent(find(point), least -> new ArrayList<>()).add(point);
    }
    return sets.values().stream().map(List::copyOf).toList();
  }
}
