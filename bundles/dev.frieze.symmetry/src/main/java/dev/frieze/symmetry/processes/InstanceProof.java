package dev.frieze.symmetry.processes;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Parameter;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.symmetry.Link;
import dev.frieze.symmetry.words.Coverage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Decides a claim on one instance, and looks for a witness at the sizes near the least. */
final class InstanceProof {
  /** How many sizes are searched besides the instance's own. */
  private static final int SIZES = 6;

  /** How many moves may be tried to cover all states: of the instance, and of another size. */
  private static final long OWN_MOVES = 2_000_000;

  private static final long OTHER_MOVES = 100_000;

  private final Instance instance;
  private final ProcessSymmetry claim;
  private final Unrolling unrolling;
  private final Budget budget;

  InstanceProof(Instance instance, ProcessSymmetry claim, Unrolling unrolling, Budget budget) {
    this.instance = instance;
    this.claim = claim;
    this.unrolling = unrolling;
    this.budget = budget;
  }

  /** On the instance alone. */
  Finding decide() {
    return decide(instance, true);
  }

  /** Whether some random states of the instance refute the claim. */
  boolean failsOnASample() {
    return trials(instance).stream().anyMatch(trial -> trial.inRandomStates().isPresent());
  }

  /** A witness of the least size that has one, or else what is known of the instance. */
  Finding search() {
    Finding own = new Finding.Open();
    boolean smallest = true;
    for (Instance size : sizes()) {
      try {
        Finding finding = decide(size, smallest);
        if (finding instanceof Finding.Refuted) {
          return finding;
        }
        own = size.equals(instance) ? finding : own;
        smallest &= finding instanceof Finding.Proved;
      } catch (Exhausted exhausted) {
        if (own instanceof Finding.Proved) {
          break;
        }
        throw exhausted;
      }
    }
    return own;
  }

  /** In order, with the instance itself among them. Only one parameter varies. */
  List<Instance> sizes() {
    List<String> sizing =
        Coverage.sizing(
            claim.families().isEmpty() ? instance.system().families() : claim.families());
    if (sizing.isEmpty()) {
      return List.of(instance);
    }
    String name = sizing.get(0);
    Parameter varied =
        instance.system().parameters().stream()
            .filter(one -> one.name().equals(name))
            .findFirst()
            .orElseThrow();
    long own = requireNonNull(instance.parameters().get(name));
    Map<Long, Instance> sizes = new TreeMap<>(Map.of(own, instance));
    long least = Math.max(instance.constant(varied.least()), own - Instance.CELLS);
    for (long value = least; value <= own + SIZES && sizes.size() <= SIZES; value++) {
      long size = value;
      instance.with(name, size).ifPresent(other -> sizes.putIfAbsent(size, other));
    }
    return List.copyOf(sizes.values());
  }

  List<Trial> trials(Instance size) {
    return Link.members(Link.of(claim.pattern())).stream()
        .map(member -> new Trial(size, claim, member, budget))
        .toList();
  }

  /** Whether no state need be looked at. */
  boolean isEvident(Trial trial) {
    return trial.isExhaustible(0)
        || unrolling.keepsSteps(trial.points(), trial.renaming(), claim.perAction(), budget);
  }

  private Finding decide(Instance size, boolean smallest) {
    boolean proved = true;
    for (Trial trial : trials(size)) {
      if (isEvident(trial)) {
        continue;
      }
      boolean all = trial.isExhaustible(size.equals(instance) ? OWN_MOVES : OTHER_MOVES);
      Optional<Breach> breach =
          trial.inReachableStates().or(all ? trial::inAllStates : trial::inRandomStates);
      if (breach.isPresent()) {
        return new Finding.Refuted(breach.get(), smallest);
      }
      proved &= all;
    }
    return proved
        ? new Finding.Proved(Coverage.of(size), Finding.Method.INSTANCE)
        : new Finding.Open();
  }
}
