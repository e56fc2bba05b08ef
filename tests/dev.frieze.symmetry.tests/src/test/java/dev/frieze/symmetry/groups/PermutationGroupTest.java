package dev.frieze.symmetry.groups;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Groups against the closure of their generators, and large ones against their known orders. */
class PermutationGroupTest {
  private static final Budget BUDGET = Budget.ofMachine();

  @Property(tries = 300, seed = "5")
  void agreesWithTheClosureOfItsGenerators(@ForAll long seed) {
    Random random = new Random(seed);
    int points = 2 + random.nextInt(6);
    Generators generators =
        new Generators(
            points,
            random.nextInt(4) == 0 ? List.of(List.of(0, points - 1)) : List.of(),
            Stream.generate(() -> sparse(points, random)).limit(random.nextInt(4)).toList());
    Set<Permutation> closure = closure(generators);
    PermutationGroup group = PermutationGroup.of(generators, BUDGET);

    assertThat(group.order()).isEqualTo(closure.size());
    assertThat(group.elements()).hasSameSizeAs(closure).allMatch(closure::contains);
    assertThat(new HashSet<>(group.elements())).hasSameSizeAs(closure);
    assertThat(closure(group.generators()).equals(closure)).isTrue();
    Stream.generate(() -> sparse(points, random))
        .limit(30)
        .forEach(any -> assertThat(group.contains(any)).isEqualTo(closure.contains(any)));
    for (int a = 0; a < points; a++) {
      for (int b = 0; b < a; b++) {
        List<Integer> pair = List.of(a, b);
        assertThat(group.classes().stream().anyMatch(members -> members.containsAll(pair)))
            .isEqualTo(closure.contains(Permutation.transposition(points, a, b)));
        assertThat(group.orbits().stream().anyMatch(orbit -> orbit.containsAll(pair)))
            .isEqualTo(closure.stream().anyMatch(by -> by.image(pair.get(0)) == pair.get(1)));
      }
    }
    List<Integer> base = new ArrayList<>();
    for (Level level : group.chain()) {
      assertThat(level.transversal())
          .allMatch(member -> base.stream().allMatch(point -> member.image(point) == point))
          .map(member -> member.image(level.base()))
          .isEqualTo(level.orbit());
      base.add(level.base());
    }
  }

  @Test
  void largeGroupsOfTheUsualShapesNeedNoChain() {
    int n = 1000;
    Permutation rotation = map(n, i -> (i + 1) % n);
    assertThat(of(rotation).order()).isEqualTo(n);
    assertThat(of(rotation, map(n, i -> n - 1 - i)).order()).isEqualTo(2 * n);
    assertThat(of(rotation, Permutation.transposition(n, 0, 1)).order()).isEqualTo(factorial(n));

    Permutation bothRotate = map(2 * n, i -> i / n * n + (i + 1) % n);
    Permutation bothSwap = map(2 * n, i -> i % n < 2 ? i ^ 1 : i);
    assertThat(of(bothRotate, bothSwap).order()).isEqualTo(factorial(n));
    assertThat(of(bothRotate, bothSwap).classes()).isEmpty();
  }

  private static PermutationGroup of(Permutation... others) {
    return PermutationGroup.of(
        new Generators(others[0].points(), List.of(), List.of(others)), BUDGET);
  }

  static BigInteger factorial(int n) {
    return IntStream.rangeClosed(1, n)
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  private static Permutation map(int points, IntUnaryOperator image) {
    return new Permutation(IntStream.range(0, points).map(image).toArray());
  }

  private static Permutation sparse(int points, Random random) {
    return Stream.generate(
            () -> Permutation.transposition(points, random.nextInt(points), random.nextInt(points)))
        .limit(1 + random.nextInt(4))
        .reduce(Permutation::then)
        .orElseThrow();
  }

  private static Set<Permutation> closure(Generators generators) {
    List<Permutation> steps = generators.all();
    List<Permutation> found = new ArrayList<>(List.of(Permutation.identity(generators.points())));
    Set<Permutation> seen = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      steps.stream().map(found.get(i)::then).filter(seen::add).forEach(found::add);
    }
    return seen;
  }
}
