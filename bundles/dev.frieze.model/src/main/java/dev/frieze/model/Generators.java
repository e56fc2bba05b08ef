package dev.frieze.model;

import java.util.ArrayList;
import java.util.List;

/**
 * A group of permutations: all that permute points within the classes, and all products of those
 * with some others.
 *
 * @param classes disjoint, each of two or more points, in order
 */
public record Generators(int points, List<List<Integer>> classes, List<Permutation> others) {
  public static Generators trivial(int points) {
    return new Generators(points, List.of(), List.of());
  }

  /** A plain list that generates the group: a swap and a rotation of each class, and the others. */
  public List<Permutation> all() {
    List<Permutation> all = new ArrayList<>();
    for (List<Integer> members : classes) {
      all.add(Permutation.transposition(points, members.get(0), members.get(1)));
      int[] rotation = Permutation.identity(points).images();
      for (int i = 0; i < members.size(); i++) {
        rotation[members.get(i)] = members.get((i + 1) % members.size());
      }
      all.add(new Permutation(rotation));
    }
    all.addAll(others);
    return all.stream().distinct().toList();
  }
}
