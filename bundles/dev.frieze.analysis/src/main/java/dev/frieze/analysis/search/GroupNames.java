package dev.frieze.analysis.search;

import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Prose;
import dev.frieze.model.Budget;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Type;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Words for groups and for sets of processes and literals. */
public record GroupNames(Points points, Budget budget) {
  /** The names of the factors that move different points, joined by "×". */
  public String of(PermutationGroup group) {
    return group.isTrivial()
        ? "trivial"
        : group.factors().stream().map(this::factor).collect(joining(" × "));
  }

  /** Such as "Server and Client[0..2, 5]". The points are in order. */
  public String of(List<Integer> some) {
    List<String> names = new ArrayList<>();
    for (Type sort : points.sorts()) {
      int first = points.first(sort);
      long size = points.instance().domain(sort).size();
      List<Integer> values =
          some.stream().map(point -> point - first).filter(at -> at >= 0 && at < size).toList();
      if (!values.isEmpty()) {
        names.add(
            sort instanceof Type.Id id
                ? id.family().name() + (values.size() == size ? "" : "[" + runs(values) + "]")
                : values.stream().map(sort::spell).collect(joining(", ", "{", "}")));
      }
    }
    return Prose.list(names, "and");
  }

  /** Such as "0..2, 5, 6". The numbers are in order. */
  public static String runs(List<Integer> numbers) {
    List<String> runs = new ArrayList<>();
    int from = 0;
    while (from < numbers.size()) {
      int to = from;
      while (to + 1 < numbers.size() && numbers.get(to + 1) == numbers.get(to) + 1) {
        to++;
      }
      boolean isRun = to - from >= 2;
      runs.add(numbers.get(from) + (isRun ? ".." + numbers.get(to) : ""));
      from = isRun ? to + 1 : from + 1;
    }
    return String.join(", ", runs);
  }

  private String factor(PermutationGroup group) {
    List<List<Integer>> orbits = group.orbits().stream().filter(it -> it.size() > 1).toList();
    String moved = of(orbits.stream().flatMap(List::stream).sorted().toList());
    if (group.generators().others().isEmpty()) {
      return "full on " + moved;
    }
    int size = orbits.get(0).size();
    if (orbits.stream().allMatch(orbit -> orbit.size() == size)) {
      if (group.order().equals(BigInteger.TWO)
          && isReflection(group.generators().others().get(0))) {
        return "reflection of " + moved;
      }
      if (group.order().equals(PermutationGroup.factorial(size)) && liesInDifferentSorts(orbits)) {
        return "full on " + moved + ", in step";
      }
      if (group.order().equals(BigInteger.valueOf(size)) && isRing(group, orbits.get(0))) {
        return "rotation of " + moved;
      }
      if (group.order().equals(BigInteger.valueOf(2L * size)) && isRing(group, orbits.get(0))) {
        return "dihedral on " + moved;
      }
    }
    return (group.classes().isEmpty() ? "a group on " : "wreath product on ") + moved;
  }

  private boolean liesInDifferentSorts(List<List<Integer>> orbits) {
    return orbits.stream().map(orbit -> points.sortOf(orbit.get(0))).distinct().count()
        == orbits.size();
  }

  /** Whether, in each sort, all the points that it exchanges lie round one axis of the ring. */
  private boolean isReflection(Permutation involution) {
    Map<Type, Long> axes = new HashMap<>();
    return involution
        .moved()
        .allMatch(
            point -> {
              Type sort = points.sortOf(point);
              long axis = (point + involution.image(point)) % points.instance().domain(sort).size();
              return axes.computeIfAbsent(sort, first -> axis) == axis;
            });
  }

  /** Whether one member goes round the orbit, and all are its powers or else involutions. */
  private static boolean isRing(PermutationGroup group, List<Integer> orbit) {
    List<Permutation> members = group.elements();
    long involutions = members.stream().filter(it -> it.then(it).isIdentity()).count();
    return involutions > members.size() - orbit.size()
        && members.stream().anyMatch(member -> period(member, orbit.get(0)) == orbit.size());
  }

  private static long period(Permutation member, int point) {
    return 1 + IntStream.iterate(member.image(point), at -> at != point, member::image).count();
  }
}
