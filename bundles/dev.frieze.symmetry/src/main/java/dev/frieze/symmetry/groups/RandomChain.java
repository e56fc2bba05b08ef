package dev.frieze.symmetry.groups;

import dev.frieze.model.Budget;
import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Builds a stabiliser chain from random members of a group. The order is known, so a chain that
 * chance left short is noticed and built again.
 */
final class RandomChain {
  private static final int FIRST_SAMPLE = 8;

  private final Decomposition group;
  private final int points;
  private final Budget budget;
  private final Random random = new Random(0);
  private final List<Level> levels = new ArrayList<>();
  private final List<Map<Integer, Permutation>> backs = new ArrayList<>();
  private long stored;

  private RandomChain(Decomposition group, int points, Budget budget) {
    this.group = group;
    this.points = points;
    this.budget = budget;
  }

  static List<Level> of(Decomposition group, int points, Budget budget) {
    for (int sample = FIRST_SAMPLE; ; sample *= 2) {
      RandomChain chain = new RandomChain(group, points, budget);
      if (chain.completes(sample)) {
        return List.copyOf(chain.levels);
      }
    }
  }

  private boolean completes(int sample) {
    BigInteger left = group.order();
    while (!left.equals(BigInteger.ONE)) {
      List<Permutation> members =
          Stream.generate(this::stabilising).limit(sample).flatMap(Optional::stream).toList();
      Optional<List<Integer>> smallest =
          DisjointSets.orbits(points, members).sets().stream()
              .filter(orbit -> orbit.size() > 1)
              .min(Comparator.comparingInt(List::size));
      if (members.size() < sample || smallest.isEmpty()) {
        return false;
      }
      BigInteger[] division = left.divideAndRemainder(BigInteger.valueOf(smallest.get().size()));
      if (division[1].signum() != 0) {
        return false;
      }
      left = division[0];
      extend(smallest.get().get(0), members);
    }
    return true;
  }

  /** A random member that fixes the base so far, unless an orbit turns out to be short. */
  private Optional<Permutation> stabilising() {
    budget.check();
    Permutation member = group.random(random);
    for (int i = 0; i < levels.size(); i++) {
      Permutation back = backs.get(i).get(member.image(levels.get(i).base()));
      if (back == null) {
        return Optional.empty();
      }
      member = member.then(back);
    }
    return Optional.of(member);
  }

  private void extend(int base, List<Permutation> members) {
    List<Permutation> transversal = new ArrayList<>(List.of(Permutation.identity(points)));
    Map<Integer, Permutation> back = new HashMap<>(Map.of(base, transversal.get(0)));
    for (int i = 0; i < transversal.size(); i++) {
      budget.permit(2 * ++stored * points * Integer.BYTES);
      for (Permutation member : members) {
        if (!back.containsKey(member.image(transversal.get(i).image(base)))) {
          Permutation further = transversal.get(i).then(member);
          back.put(further.image(base), further.inverse());
          transversal.add(further);
        }
      }
    }
    List<Integer> orbit = transversal.stream().map(member -> member.image(base)).toList();
    levels.add(new Level(base, orbit, List.copyOf(transversal)));
    backs.add(back);
  }
}
