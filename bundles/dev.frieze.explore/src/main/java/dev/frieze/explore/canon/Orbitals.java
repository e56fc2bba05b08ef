package dev.frieze.explore.canon;

import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * The orbits of a group on pairs of points. As edges they let colours flow along the group's own
 * structure, such as from clients to their server.
 */
final class Orbitals {
  private static final int EDGES_PER_POINT = 16;

  private Orbitals() {}

  /** The smallest orbitals, as triples of a point, a neighbour, and the number of the orbital. */
  static int[] sparse(Generators group, Budget budget) {
    int points = group.points();
    budget.permit(8L * points * points);
    List<Permutation> generators = group.all();
    BitSet seen = new BitSet();
    List<IntArrayList> orbitals = new ArrayList<>();
    for (int pair = 0; pair < points * points; pair = seen.nextClearBit(pair)) {
      IntArrayList orbital = IntArrayList.of(pair);
      seen.set(pair);
      for (int i = 0; i < orbital.size(); i++) {
        for (Permutation generator : generators) {
          int image =
              generator.image(orbital.getInt(i) / points) * points
                  + generator.image(orbital.getInt(i) % points);
          if (!seen.get(image)) {
            seen.set(image);
            orbital.add(image);
          }
        }
      }
      if (pair / points != pair % points && orbital.size() > 1) {
        orbitals.add(orbital);
      }
    }
    orbitals.sort(Comparator.comparingInt(IntArrayList::size));
    IntArrayList edges = new IntArrayList();
    for (int number = 0;
        number < orbitals.size()
            && edges.size() / 3 + orbitals.get(number).size() <= EDGES_PER_POINT * points;
        number++) {
      for (int pair : orbitals.get(number).toIntArray()) {
        edges.addAll(IntList.of(pair / points, pair % points, number));
      }
    }
    return edges.toIntArray();
  }
}
