package dev.frieze.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Type;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.process.Orbits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Canonical forms against whole orbits, for groups given by random generators. */
class CanonTest {
  private static final String RICH =
      """
      system S {
        param n: 2.. = 4
        var owner: P? = none
        var knows: array [P] of array [P] of bool = false
        var boss: array [Q] of P? = none
        channel line: P capacity 2
        channel box[Q]: {red, green, blue} capacity 1
        process P[n] { var next: P? = none  var mate: Q? = none  var colour: {red, green, blue} = red }
        process Q[2] { var busy: bool = false }
      }
      """;

  @Property(seed = "311", tries = 300)
  void aStateAndItsImagesShareOneOfThemAsRepresentative(@ForAll long seed) {
    Random random = new Random(seed);
    Points points = points(RICH, 2 + random.nextInt(4));
    List<Permutation> generators =
        Stream.generate(() -> renaming(points, random)).limit(1 + random.nextInt(3)).toList();
    Quotient quotient = quotient(points, new Generators(points.count(), List.of(), generators));
    Canon canon = quotient.canons().get();
    State state = state(points.instance(), random, Math.pow(random.nextDouble(), 2));
    Set<State> orbit = new Orbits(points).of(state, generators);
    State representative = new State(quotient.packing().unpack(canon.of(state.codes())));
    assertThat(orbit).contains(representative);
    assertThat(canon.orbitSize(state.codes())).isEqualTo(orbit.size());
    for (State image : orbit.stream().limit(60).toList()) {
      assertThat(quotient.packing().unpack(canon.of(image.codes())))
          .isEqualTo(representative.codes());
      assertThat(canon.renaming().map(renaming -> points.rename(renaming, image)).orElse(image))
          .isEqualTo(representative);
    }
  }

  /**
   * Colour refinement cannot tell cycles of different lengths apart, nor 24 processes be listed.
   */
  @Property(seed = "312", tries = 40)
  void cyclesOfPointersHaveOneRepresentative(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 24;
    Points points =
        points("system S { param n: 2.. = 2 process P[n] { var next: P = self } }", size);
    int[] next = new int[size];
    for (int first = 0; first < size; ) {
      int length = Math.min(size - first, 1 + random.nextInt(4));
      for (int i = 0; i < length; i++) {
        next[first + i] = first + (i + 1) % length;
      }
      first += length;
    }
    Generators full =
        new Generators(size, List.of(IntStream.range(0, size).boxed().toList()), List.of());
    assertInvariant(points, full, new State(next), random);
  }

  @Property(seed = "313", tries = 20)
  void twelveServersWithTheirClientsHaveOneRepresentative(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 36;
    Points points =
        points("system S { param n: 2.. = 2 process P[n] { var on: bool = false } }", size);
    Generators wreath =
        new Generators(
            size,
            List.of(List.of(1, 2)),
            List.of(
                new Permutation(
                    IntStream.range(0, size).map(point -> (point + 3) % size).toArray()),
                new Permutation(
                    IntStream.range(0, size)
                        .map(point -> point < 6 ? (point + 3) % 6 : point)
                        .toArray())));
    assertInvariant(points, wreath, state(points.instance(), random, random.nextDouble()), random);
  }

  private static void assertInvariant(Points points, Generators group, State state, Random random) {
    Canon canon = quotient(points, group).canons().get();
    List<Permutation> generators = group.all();
    State image = state;
    for (int i = 0; i < 200; i++) {
      image = points.rename(generators.get(random.nextInt(generators.size())), image);
    }
    assertThat(canon.of(image.codes()).clone()).isEqualTo(canon.of(state.codes()));
  }

  private static Points points(String text, long size) {
    return new Points(Instance.of((ProcessSystem) Explored.read(text), Map.of("n", size)));
  }

  private static Quotient quotient(Points points, Generators group) {
    return Quotient.of(
        Anatomy.of(points, group), true, Brute.BUDGET.within(Duration.ofSeconds(60)));
  }

  /** On each sort: nothing, a swap, a rotation or a shuffle. */
  private static Permutation renaming(Points points, Random random) {
    List<Integer> images = new ArrayList<>(IntStream.range(0, points.count()).boxed().toList());
    for (Type sort : points.sorts()) {
      int first = points.first(sort);
      List<Integer> part =
          images.subList(first, first + (int) points.instance().domain(sort).size());
      switch (random.nextInt(6)) {
        case 0 -> Collections.swap(part, random.nextInt(part.size()), random.nextInt(part.size()));
        case 1 -> Collections.rotate(part, 1);
        case 2 -> Collections.shuffle(part, random);
        default -> {}
      }
    }
    return new Permutation(images.stream().mapToInt(image -> image).toArray());
  }

  /** Sparse states have more ties. */
  private static State state(Instance instance, Random random, double density) {
    return new State(
        IntStream.range(0, instance.cells())
            .map(
                cell ->
                    random.nextDouble() < density
                        ? random.nextInt(instance.storageOf(cell).codes())
                        : 0)
            .toArray());
  }
}
