package dev.frieze.symmetry.groups;

import dev.frieze.model.Permutation;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A graph with one vertex for each set of vertices that have the same colour and the same arcs. */
final class Twins {
  private final Digraph graph;
  private final long[][] arcs;
  private final List<List<Integer>> sets;

  Twins(Digraph graph) {
    this.graph = graph;
    arcs = graph.arcs();
    Map<List<Object>, List<Integer>> alike = new LinkedHashMap<>();
    for (int vertex = 0; vertex < arcs.length; vertex++) {
      List<Object> key = List.of(graph.colour(vertex), LongList.of(arcs[vertex]));
      alike.computeIfAbsent(key, first -> new ArrayList<>()).add(vertex);
    }
    sets = List.copyOf(alike.values());
  }

  /** The sets of two or more among the first vertices. */
  List<List<Integer>> classes(int points) {
    return sets.stream().filter(set -> set.size() > 1 && set.get(0) < points).toList();
  }

  /** Sets of different sizes get different colours. */
  int[] colours() {
    Map<List<Integer>, Integer> palette = new HashMap<>();
    return sets.stream()
        .map(set -> List.of(graph.colour(set.get(0)), set.size()))
        .mapToInt(key -> palette.computeIfAbsent(key, unseen -> palette.size()))
        .toArray();
  }

  /** Those between the first vertices of the sets. */
  long[][] arcs() {
    int[] setOf = new int[arcs.length];
    Arrays.fill(setOf, -1);
    for (int set = 0; set < sets.size(); set++) {
      setOf[sets.get(set).get(0)] = set;
    }
    long[][] kept = new long[sets.size()][];
    for (int set = 0; set < kept.length; set++) {
      long[] all = arcs[sets.get(set).get(0)];
      long[] some = new long[all.length];
      int count = 0;
      for (long arc : all) {
        if (setOf[Arc.neighbour(arc)] >= 0) {
          some[count++] = Arc.to(setOf[Arc.neighbour(arc)], arc);
        }
      }
      kept[set] = Arrays.copyOf(some, count);
    }
    return kept;
  }

  /** What a permutation of the sets does to the first vertices. */
  Permutation lift(Permutation ofSets, int points) {
    int[] images = new int[points];
    for (int set = 0; set < sets.size() && sets.get(set).get(0) < points; set++) {
      for (int i = 0; i < sets.get(set).size(); i++) {
        images[sets.get(set).get(i)] = sets.get(ofSets.image(set)).get(i);
      }
    }
    return new Permutation(images);
  }
}
