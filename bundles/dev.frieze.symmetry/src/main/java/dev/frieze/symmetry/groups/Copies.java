package dev.frieze.symmetry.groups;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.Budget;
import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A group in which some orbits move in step with others, as servers do with their sets of clients.
 * It is the same group with those orbits held still.
 */
final class Copies implements Decomposition {
  /** For each orbit that is a copy: its point for each point of the original. */
  private final List<Map<Integer, Integer>> copies;

  private final BitSet paired = new BitSet();
  private final Decomposition originals;

  private Copies(
      int points, List<Map<Integer, Integer>> copies, List<Permutation> generators, Budget budget) {
    this.copies = copies;
    for (Map<Integer, Integer> copy : copies) {
      copy.keySet().forEach(paired::set);
      copy.values().forEach(paired::set);
    }
    originals = Decomposition.of(points, generators.stream().map(this::stilled).toList(), budget);
  }

  /** Nothing if no orbit is a copy of another. */
  static Optional<Decomposition> of(int points, List<Permutation> generators, Budget budget) {
    Map<List<Long>, List<Integer>> originals = new HashMap<>();
    List<Map<Integer, Integer>> copies = new ArrayList<>();
    for (List<Integer> orbit : DisjointSets.orbits(points, generators).sets()) {
      if (orbit.size() > 1) {
        List<Integer> alike =
            originals.computeIfAbsent(profile(orbit, generators), key -> new ArrayList<>());
        alike.stream()
            .flatMap(from -> orbit.stream().map(to -> inStep(from, to, generators, budget)))
            .flatMap(Optional::stream)
            .findFirst()
            .ifPresentOrElse(copies::add, () -> alike.add(orbit.get(0)));
      }
    }
    return copies.isEmpty()
        ? Optional.empty()
        : Optional.of(new Copies(points, copies, generators, budget));
  }

  @Override
  public BigInteger order() {
    return originals.order();
  }

  @Override
  public boolean contains(Permutation permutation) {
    for (Map<Integer, Integer> copy : copies) {
      for (Map.Entry<Integer, Integer> pair : copy.entrySet()) {
        if (copy.getOrDefault(permutation.image(pair.getKey()), -1)
            != permutation.image(pair.getValue())) {
          return false;
        }
      }
    }
    return originals.contains(stilled(permutation));
  }

  @Override
  public boolean movesInStep(int point) {
    return paired.get(point) || originals.movesInStep(point);
  }

  @Override
  public Permutation random(Random random) {
    int[] images = originals.random(random).images();
    for (Map<Integer, Integer> copy : copies) {
      copy.forEach((from, to) -> images[to] = requireNonNull(copy.get(images[from])));
    }
    return new Permutation(images);
  }

  /** The size of an orbit, and how many of its points each generator moves. */
  private static List<Long> profile(List<Integer> orbit, List<Permutation> generators) {
    return Stream.concat(
            Stream.of((long) orbit.size()),
            generators.stream().map(by -> orbit.stream().filter(p -> by.image(p) != p).count()))
        .toList();
  }

  /** The map between two orbits that commutes with the group and pairs two points, if any does. */
  private static Optional<Map<Integer, Integer>> inStep(
      int from, int to, List<Permutation> generators, Budget budget) {
    budget.check();
    Map<Integer, Integer> copy = new HashMap<>(Map.of(from, to));
    Deque<int[]> pairs = new ArrayDeque<>(List.of(new int[] {from, to}));
    while (!pairs.isEmpty()) {
      int[] pair = pairs.remove();
      for (Permutation generator : generators) {
        int[] next = {generator.image(pair[0]), generator.image(pair[1])};
        Integer known = copy.putIfAbsent(next[0], next[1]);
        if (known == null) {
          pairs.add(next);
        } else if (known != next[1]) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(copy);
  }

  private Permutation stilled(Permutation permutation) {
    int[] images = permutation.images();
    copies.forEach(copy -> copy.values().forEach(point -> images[point] = point));
    return new Permutation(images);
  }
}
