package dev.frieze.symmetry.groups;

import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** A group of permutations of the points from 0 up to some count. Immutable. */
public final class PermutationGroup {
  private final Blocks blocks;
  private final Generators generators;
  private final BigInteger order;
  private final Budget budget;

  private PermutationGroup(Blocks blocks, Budget budget) {
    this.blocks = blocks;
    this.budget = budget;
    generators = blocks.generators();
    order = blocks.order();
  }

  /** The budget also limits each later call on the group. */
  public static PermutationGroup of(Generators generators, Budget budget) {
    Blocks blocks = new Blocks(generators, budget);
    List<Permutation> hidden = hiddenTranspositions(blocks, budget);
    if (!hidden.isEmpty()) {
      List<Permutation> others = new ArrayList<>(generators.others());
      others.addAll(hidden);
      blocks =
          new Blocks(new Generators(generators.points(), generators.classes(), others), budget);
    }
    return new PermutationGroup(blocks, budget);
  }

  /** The order of the full group on one or more points. */
  public static BigInteger factorial(int points) {
    return product(1, points);
  }

  public int points() {
    return generators.points();
  }

  public BigInteger order() {
    return order;
  }

  public boolean isTrivial() {
    return order.equals(BigInteger.ONE);
  }

  public boolean contains(Permutation permutation) {
    return blocks.contains(permutation);
  }

  public boolean contains(PermutationGroup subgroup) {
    return subgroup.generators.all().stream().allMatch(this::contains);
  }

  /** All the largest sets of two or more points of which the group holds every permutation. */
  public List<List<Integer>> classes() {
    return generators.classes();
  }

  /** For each point, the first of its class, or else itself. */
  public int[] classOfEachPoint() {
    int[] first = Permutation.identity(points()).images();
    classes().forEach(members -> members.forEach(point -> first[point] = members.get(0)));
    return first;
  }

  /**
   * The {@link #classes}, and others that map classes to classes in order. The others alone
   * generate a complement: each member is, in one way, one of those after one within the classes.
   */
  public Generators generators() {
    return generators;
  }

  /** Those of fixed points too; each in order, and ordered by their least points. */
  public List<List<Integer>> orbits() {
    return DisjointSets.orbits(points(), generators.all()).sets();
  }

  /**
   * A stabiliser chain, which takes the smallest orbit first. Each member is, in one way, a product
   * of one permutation from each transversal, that of the last level applied first. Each call
   * builds it anew.
   */
  public List<Level> chain() {
    return RandomChain.of(blocks, points(), budget);
  }

  /** Every member, the identity first. Throws {@link Exhausted} if they do not fit. */
  public List<Permutation> elements() {
    budget.permit((long) (order.doubleValue() * (points() + 8) * Integer.BYTES));
    List<Permutation> elements = List.of(Permutation.identity(points()));
    for (Level level : chain()) {
      elements =
          elements.stream()
              .flatMap(outer -> level.transversal().stream().map(inner -> inner.then(outer)))
              .toList();
    }
    return elements;
  }

  /** The group that this one and another generate. */
  public PermutationGroup join(PermutationGroup other) {
    DisjointSets classes = new DisjointSets(points());
    Stream.concat(classes().stream(), other.classes().stream())
        .forEach(members -> members.forEach(member -> classes.join(members.get(0), member)));
    return of(
        new Generators(
            points(),
            classes.sets().stream().filter(members -> members.size() > 1).toList(),
            Stream.concat(generators.others().stream(), other.generators.others().stream())
                .toList()),
        budget);
  }

  /** Groups that move different points, whose product this is; as many as its generators show. */
  public List<PermutationGroup> factors() {
    DisjointSets together = DisjointSets.orbits(points(), generators.all());
    for (Permutation other : generators.others()) {
      int first = other.moved().findFirst().orElseThrow();
      other.moved().forEach(point -> together.join(first, point));
    }
    List<PermutationGroup> factors = new ArrayList<>();
    for (List<Integer> set : together.sets()) {
      if (set.size() > 1) {
        IntPredicate inside = point -> together.find(point) == set.get(0);
        Generators some =
            new Generators(
                points(),
                classes().stream().filter(members -> inside.test(members.get(0))).toList(),
                generators.others().stream().filter(it -> it.moved().anyMatch(inside)).toList());
        factors.add(some.equals(generators) ? this : of(some, budget));
      }
    }
    return factors;
  }

  /** Of the numbers from one to the other, by halves, which keeps the factors of a size. */
  private static BigInteger product(int from, int to) {
    int middle = (from + to) / 2;
    return from == to
        ? BigInteger.valueOf(from)
        : product(from, middle).multiply(product(middle + 1, to));
  }

  /**
   * Up to conjugacy, those that are only products of the generators. Each swaps two points that are
   * in no class yet, because the group keeps the classes together.
   */
  private static List<Permutation> hiddenTranspositions(Blocks blocks, Budget budget) {
    Generators known = blocks.generators();
    Set<Integer> classed = new HashSet<>();
    known.classes().forEach(classed::addAll);
    List<Permutation> hidden = new ArrayList<>();
    for (List<Integer> orbit : DisjointSets.orbits(known.points(), known.others()).sets()) {
      boolean open = !classed.contains(orbit.get(0)) && !blocks.movesInStep(orbit.get(0));
      for (int i = 1; open && i < orbit.size(); i++) {
        budget.check();
        Permutation swap = Permutation.transposition(known.points(), orbit.get(0), orbit.get(i));
        if (blocks.contains(swap)) {
          hidden.add(swap);
        }
      }
    }
    return hidden;
  }
}
