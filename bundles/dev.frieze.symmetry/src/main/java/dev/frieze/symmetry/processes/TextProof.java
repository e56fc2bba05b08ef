package dev.frieze.symmetry.processes;

import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Rule;
import dev.frieze.symmetry.Link;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Proves a symmetry for all sizes from the text: the renamed rule is a rule again. That is so where
 * ids are only stored, compared and quantified over, as with Ip and Dill's scalarsets; it extends
 * here to rings, fixed prefixes, blocks and literals.
 */
final class TextProof {
  private final Instance instance;
  private final Motion motion;
  private final Map<List<?>, Integer> numbers = new HashMap<>();

  /** For links without {@code full}. */
  TextProof(Instance instance, List<Link> links, List<Family> families) {
    this.instance = instance;
    this.motion = Motion.of(links, families, instance.system());
  }

  /** The parameters that must stay fixed for steps to map to steps, if the text shows that. */
  Optional<Set<String>> steps(boolean perRule) {
    return same(
        forms -> {
          Stream<Integer> rules = instance.system().rules().stream().map(forms::of);
          return perRule ? rules.toList() : rules.collect(Collectors.toSet());
        });
  }

  /** Whether the text leaves it open that a rule maps to itself, on this instance. */
  boolean doubts(Rule rule) {
    return same(forms -> forms.of(rule)).isEmpty();
  }

  Optional<Set<String>> initial() {
    return same(
        forms ->
            instance.system().variables().stream()
                .map(
                    variable ->
                        variable.initial().stream().map(forms::of).collect(Collectors.toSet()))
                .toList());
  }

  Optional<Set<String>> condition(Expr condition) {
    Optional<Set<String>> own = same(forms -> forms.of(condition));
    return condition.walk().anyMatch(Expr.Deadlocked.class::isInstance)
        ? own.flatMap(one -> steps(false).map(other -> union(one, other)))
        : own;
  }

  /** What the motion changes in a rule. */
  List<Suspect> suspects(Rule rule) {
    Forms forms = new Forms(instance, motion, numbers);
    forms.of(rule);
    return forms.suspects();
  }

  static Set<String> union(Set<String> one, Set<String> other) {
    return Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
  }

  private Optional<Set<String>> same(Function<Forms, Object> reading) {
    Forms moved = new Forms(instance, motion, numbers);
    return reading.apply(moved).equals(reading.apply(new Forms(instance, motion.still(), numbers)))
        ? Optional.of(moved.fixedParameters())
        : Optional.empty();
  }
}
