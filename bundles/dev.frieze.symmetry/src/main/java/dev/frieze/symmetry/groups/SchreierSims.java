package dev.frieze.symmetry.groups;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.Budget;
import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A base and strong generators, by the deterministic method of Schreier and Sims. */
final class SchreierSims implements Decomposition {
  private final int points;
  private final List<Stabiliser> chain = new ArrayList<>();
  private long stored;

  /** The subgroup that fixes the base points before its own. */
  private static final class Stabiliser {
    final int base;
    final List<Permutation> generators = new ArrayList<>();
    final List<Integer> orbit = new ArrayList<>();

    /** For each point of the orbit, a member that takes it to the base point. */
    final @Nullable Permutation[] back;

    Stabiliser(int base, int points) {
      this.base = base;
      back = new Permutation[points];
      back[base] = Permutation.identity(points);
      orbit.add(base);
    }
  }

  SchreierSims(int points, List<Permutation> generators, Budget budget) {
    this.points = points;
    generators.forEach(generator -> add(generator, 0, budget));
  }

  @Override
  public BigInteger order() {
    return chain.stream()
        .map(level -> BigInteger.valueOf(level.orbit.size()))
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  @Override
  public boolean contains(Permutation permutation) {
    return sifts(permutation, 0);
  }

  @Override
  public boolean movesInStep(int point) {
    return false;
  }

  @Override
  public Permutation random(Random random) {
    Permutation member = Permutation.identity(points);
    for (Stabiliser level : chain) {
      int point = level.orbit.get(random.nextInt(level.orbit.size()));
      member = member.then(requireNonNull(level.back[point]));
    }
    return member;
  }

  private boolean sifts(Permutation permutation, int depth) {
    Permutation rest = permutation;
    for (Stabiliser level : chain.subList(depth, chain.size())) {
      int image = rest.image(level.base);
      Permutation back = level.back[image];
      if (back == null) {
        return false;
      }
      rest = image == level.base ? rest : rest.then(back);
    }
    return rest.isIdentity();
  }

  /** Each pair of a point and a generator either extends the orbit or fixes the base point. */
  private void add(Permutation generator, int depth, Budget budget) {
    if (sifts(generator, depth)) {
      return;
    }
    if (depth == chain.size()) {
      int moved = generator.moved().findFirst().orElseThrow();
      chain.add(new Stabiliser(moved, points));
    }
    Stabiliser level = chain.get(depth);
    level.generators.add(generator);
    int old = level.orbit.size();
    for (int i = 0; i < level.orbit.size(); i++) {
      budget.permit(stored * points * Integer.BYTES);
      Permutation there = requireNonNull(level.back[level.orbit.get(i)]).inverse();
      for (Permutation step : i < old ? List.of(generator) : level.generators) {
        Permutation further = there.then(step);
        int image = further.image(level.base);
        Permutation back = level.back[image];
        if (back == null) {
          level.back[image] = further.inverse();
          level.orbit.add(image);
          stored++;
        } else {
          add(further.then(back), depth + 1, budget);
        }
      }
    }
  }
}
