package dev.frieze.symmetry.words;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Extent;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Parameter;
import dev.frieze.model.process.Type;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The one parameter that varies, while the others keep their values on an instance.
 *
 * @param families those whose size is the length of the word, {@code slope * parameter + offset};
 *     their members with one index share a position
 */
record Growth(Instance base, String parameter, List<Family> families, long slope, long offset) {
  /** The parameters that could vary, those of the largest family first. */
  static List<String> candidates(Instance instance) {
    return Coverage.sizing(
        instance.system().families().stream()
            .sorted(Comparator.comparingInt(instance::size).reversed())
            .toList());
  }

  static Growth of(Instance instance, String parameter) {
    for (Parameter other : instance.system().parameters()) {
      if (instance.sourcesOf(other).contains(parameter)) {
        throw new Irregular(
            other.initial().range(),
            "this default changes with "
                + parameter
                + "; fix it with -p "
                + other.name()
                + "=…, or make it a definition");
      }
    }
    List<Family> families =
        instance.system().families().stream()
            .filter(family -> Coverage.parameters(family.size()).contains(parameter))
            .toList();
    Family first = families.get(0);
    long slope = slope(first.size(), parameter, instance);
    for (Family family : families) {
      if (slope(family.size(), parameter, instance) != slope
          || instance.size(family) != instance.size(first)) {
        throw new Irregular(
            family.size().range(),
            first.name() + " and " + family.name() + " grow together, but differ in size");
      }
    }
    if (slope < 1 || slope > Numbers.LARGEST) {
      throw nonLinear(first.size(), parameter);
    }
    long offset =
        instance.size(first) - slope * requireNonNull(instance.parameters().get(parameter));
    Growth growth = new Growth(instance, parameter, families, slope, offset);
    if (growth.instance(0).isPresent()) {
      throw new Irregular(
          first.size().range(),
          first.name() + " can be empty; raise the least value of " + parameter);
    }
    return growth;
  }

  /** The instance whose states are the words of a length, where there is one. */
  Optional<Instance> instance(int length) {
    return (length - offset) % slope == 0
        ? base.with(parameter, (length - offset) / slope)
        : Optional.empty();
  }

  /** The length at the parameter's upper bound. */
  int longest() {
    return base.system().parameters().stream()
        .filter(one -> one.name().equals(parameter))
        .flatMap(one -> one.most().stream())
        .mapToInt(most -> (int) Math.min(Extent.ANY_LENGTH, slope * base.constant(most) + offset))
        .findAny()
        .orElse(Extent.ANY_LENGTH);
  }

  Coverage coverage() {
    Set<String> others = new HashSet<>(base.parameters().keySet());
    others.remove(parameter);
    return Coverage.of(base, others);
  }

  boolean affects(Expr expression) {
    return Coverage.parameters(expression).contains(parameter);
  }

  /** Whether the values of a type are positions, or none. */
  boolean isPosition(Type type) {
    return type.present() instanceof Type.Id id && families.contains(id.family());
  }

  /** The values of any other type, which must be the same at every size. */
  Domain domain(Type type, SourceRange place, String subject) {
    if (type.present() instanceof Type.Range range
        && (affects(range.least()) || affects(range.most()))) {
      throw new Irregular(place, "the range of " + subject + " depends on " + parameter);
    }
    return base.domain(type);
  }

  private static long slope(Expr size, String parameter, Instance instance) {
    if (!Coverage.parameters(size).contains(parameter)) {
      return 0;
    }
    if (size instanceof Expr.Param) {
      return 1;
    }
    if (size instanceof Expr.Binary binary) {
      Operator operator = binary.operator();
      long left = slope(binary.left(), parameter, instance);
      long right = slope(binary.right(), parameter, instance);
      if (operator == Operator.PLUS || operator == Operator.MINUS) {
        return operator.apply(left, right);
      }
      if (operator == Operator.TIMES && (left == 0 || right == 0)) {
        return left * instance.constant(binary.right()) + right * instance.constant(binary.left());
      }
    }
    throw nonLinear(size, parameter);
  }

  private static Irregular nonLinear(Expr size, String parameter) {
    return new Irregular(size.range(), "this size does not grow in even steps with " + parameter);
  }
}
