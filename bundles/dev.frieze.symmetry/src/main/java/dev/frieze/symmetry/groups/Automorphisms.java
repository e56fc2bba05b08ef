package dev.frieze.symmetry.groups;

import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The automorphisms of a coloured digraph, by individualisation and refinement (McKay's method).
 * Vertices with the same neighbours are collapsed first. A branch ends as soon as the map that
 * moves least is an automorphism, so a large full group costs one refinement for each point.
 */
public final class Automorphisms {
  private final long[][] arcs;
  private final Budget budget;
  private final Colouring leaf;
  private final List<Choice> path = new ArrayList<>();

  /** A step of the first path: the cell that was cut, the vertex, and what came of it. */
  private record Choice(int cell, int vertex, long trace) {}

  private Automorphisms(long[][] arcs, int[] colours, Budget budget) {
    this.arcs = arcs;
    this.budget = budget;
    leaf = Colouring.of(arcs, colours);
    for (int cell = leaf.firstOpenCell(0); cell >= 0; cell = leaf.firstOpenCell(cell)) {
      budget.check();
      int vertex = leaf.members(cell)[0];
      path.add(new Choice(cell, vertex, leaf.singleOut(vertex)));
    }
  }

  public static PermutationGroup of(Digraph graph, Budget budget) {
    return on(graph.vertices(), graph, budget);
  }

  /** What the automorphisms do to the first vertices, whose colours no later vertex has. */
  public static PermutationGroup on(int points, Digraph graph, Budget budget) {
    Twins twins = new Twins(graph);
    List<Permutation> others = new ArrayList<>();
    new Automorphisms(twins.arcs(), twins.colours(), budget)
        .search(
            found -> {
              others.add(twins.lift(found, points));
              budget.permit((long) others.size() * points * Integer.BYTES);
            });
    return PermutationGroup.of(new Generators(points, twins.classes(points), others), budget);
  }

  /** From the bottom up, so that all that is known so far fixes the choices above. */
  private void search(Consumer<Permutation> found) {
    DisjointSets orbits = new DisjointSets(arcs.length);
    for (int depth = path.size() - 1; depth >= 0; depth--) {
      Choice choice = path.get(depth);
      Colouring before = leaf.at(depth);
      List<Integer> tried = new ArrayList<>(List.of(choice.vertex()));
      for (int vertex : before.members(choice.cell())) {
        if (tried.stream().noneMatch(other -> orbits.find(other) == orbits.find(vertex))) {
          extension(before, depth, vertex)
              .ifPresentOrElse(found.andThen(orbits::joinCycles), () -> tried.add(vertex));
        }
      }
    }
  }

  /** An automorphism from the first path to a branch that takes another vertex at some depth. */
  private Optional<Permutation> extension(Colouring before, int depth, int vertex) {
    budget.check();
    Colouring after = before.at(depth);
    if (after.singleOut(vertex) != path.get(depth).trace()) {
      return Optional.empty();
    }
    Optional<int[]> guess = after.mapFrom(leaf);
    if (guess.isEmpty() || isAutomorphism(guess.get())) {
      return guess.map(Permutation::new);
    }
    if (depth + 1 == path.size()) {
      return Optional.empty();
    }
    Choice next = path.get(depth + 1);
    int likeliest = guess.get()[next.vertex()];
    Optional<Permutation> found = extension(after, depth + 1, likeliest);
    for (int other : after.members(next.cell())) {
      if (found.isEmpty() && other != likeliest) {
        found = extension(after, depth + 1, other);
      }
    }
    return found;
  }

  private boolean isAutomorphism(int[] images) {
    for (int vertex = 0; vertex < arcs.length; vertex++) {
      if (images[vertex] != vertex) {
        long[] mapped = arcs[vertex].clone();
        Arrays.setAll(mapped, i -> Arc.to(images[Arc.neighbour(mapped[i])], mapped[i]));
        Arrays.sort(mapped);
        if (!Arrays.equals(mapped, arcs[images[vertex]])) {
          return false;
        }
      }
    }
    return true;
  }
}
