package dev.frieze.symmetry.words;

import static java.util.stream.Collectors.joining;

import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Parameter;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The instances that a proof speaks of.
 *
 * @param free the parameters that may have any value
 * @param fixed the values of the others
 * @param allSizes whether there are free parameters, and no family's size is tied to fixed ones
 *     only
 */
public record Coverage(List<String> free, Map<String, Long> fixed, boolean allSizes) {
  /**
   * The instances that agree with one on some parameters, and on those that their defaults follow.
   */
  public static Coverage of(Instance instance, Set<String> needed) {
    Set<String> kept = new HashSet<>(needed);
    List<Parameter> parameters = instance.system().parameters();
    for (int i = parameters.size() - 1; i >= 0; i--) {
      if (kept.contains(parameters.get(i).name())) {
        kept.addAll(instance.sourcesOf(parameters.get(i)));
      }
    }
    Map<String, Long> fixed = new LinkedHashMap<>(instance.parameters());
    fixed.keySet().retainAll(kept);
    List<String> free =
        instance.parameters().keySet().stream().filter(name -> !kept.contains(name)).toList();
    boolean allSizes =
        !free.isEmpty() && Collections.disjoint(sizing(instance.system().families()), kept);
    return new Coverage(free, Collections.unmodifiableMap(fixed), allSizes);
  }

  /** One instance alone. */
  public static Coverage of(Instance instance) {
    return of(instance, instance.parameters().keySet());
  }

  /** The parameters that an expression uses. */
  public static List<String> parameters(Expr expression) {
    return expression
        .walk()
        .filter(Expr.Param.class::isInstance)
        .map(param -> ((Expr.Param) param).parameter().name())
        .toList();
  }

  /** The parameters that the sizes of some families use. */
  public static List<String> sizing(List<Family> families) {
    return families.stream()
        .flatMap(family -> parameters(family.size()).stream())
        .distinct()
        .toList();
  }

  public boolean contains(Instance instance) {
    return instance.parameters().entrySet().containsAll(fixed.entrySet());
  }

  /** Whether it speaks of every instance that another does. Both come from one instance. */
  public boolean includes(Coverage other) {
    return free.containsAll(other.free);
  }

  /** "for all sizes", "for all n, with k=3", "at n=4, k=3" or "on this instance". */
  public String describe() {
    String values = fixed.entrySet().stream().map(Object::toString).collect(joining(", "));
    if (free.isEmpty()) {
      return fixed.isEmpty() ? "on this instance" : "at " + values;
    }
    return fixed.isEmpty()
        ? "for all sizes"
        : "for all " + String.join(" and ", free) + ", with " + values;
  }
}
