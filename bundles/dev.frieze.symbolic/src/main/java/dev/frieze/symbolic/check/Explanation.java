package dev.frieze.symbolic.check;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Formula.Force;
import dev.frieze.model.process.Formula.Tense;
import dev.frieze.model.process.Run;
import dev.frieze.symbolic.bdd.Bdd;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Shows by one run why a formula is true or false where a walk stands. The run ends where the
 * reason is about all paths, or about the state alone.
 */
final class Explanation {
  private final Abstraction abstraction;
  private final Transitions transitions;
  private final Ctl ctl;
  private final Walk walk;
  private final Map<Binder, Long> choices = new LinkedHashMap<>();

  Explanation(Abstraction abstraction, Transitions transitions, Ctl ctl, Walk walk) {
    this.abstraction = abstraction;
    this.transitions = transitions;
    this.ctl = ctl;
    this.walk = walk;
  }

  /** The values that the run has given to binders. */
  Map<Binder, Long> choices() {
    return choices;
  }

  Run of(Formula formula, boolean truth, Map<Binder, Long> bound) {
    if (formula instanceof Formula.Atom atom) {
      Run.confirm(walk.meets(atom.condition(), walk.last(), bound) == truth, "refutes nothing");
      return walk.run();
    }
    if (formula instanceof Formula.Not not) {
      return of(not.body(), !truth, bound);
    }
    if (formula instanceof Formula.Junction junction) {
      return ofOne(junction.operands(), truth, bound);
    }
    if (formula instanceof Formula.Quantified quantified) {
      return ofSome(quantified, truth, bound);
    }
    if (formula instanceof Formula.Until until) {
      return isSome(until.force(), truth) ? ofUntil(until, bound) : walk.run();
    }
    Formula.Temporal temporal = (Formula.Temporal) formula;
    if (!isSome(temporal.force(), truth)) {
      return walk.run();
    }
    Formula body = truth ? temporal.body() : new Formula.Not(temporal.body());
    if (temporal.tense() == Tense.NEXT) {
      Bdd goal = fair(body, bound);
      if (!walk.isDeadlocked()) {
        walk.step(move -> true, goal::contains, bound);
      }
    } else if ((temporal.tense() == Tense.EVENTUALLY) == truth) {
      goTo(fair(body, bound), ctl.fair(), bound);
    } else {
      return forEver(body, bound);
    }
    return of(body, true, bound);
  }

  /** Whether a formula of this force and truth says that something exists. */
  private static boolean isSome(Force force, boolean truth) {
    return (force == Force.SOME) == truth;
  }

  /** Of the operands that have the truth, one that a run can say more about. */
  private Run ofOne(List<Formula> operands, boolean truth, Map<Binder, Long> bound) {
    List<Formula> having =
        operands.stream()
            .filter(operand -> ctl.states(operand, bound).contains(walk.here(bound)) == truth)
            .toList();
    return of(
        having.stream()
            .filter(operand -> hasPath(operand, truth))
            .findFirst()
            .orElse(having.get(0)),
        truth,
        bound);
  }

  private static boolean hasPath(Formula formula, boolean truth) {
    if (formula instanceof Formula.Temporal temporal) {
      return isSome(temporal.force(), truth);
    }
    if (formula instanceof Formula.Until until) {
      return isSome(until.force(), truth);
    }
    boolean inner = truth != formula instanceof Formula.Not;
    return formula.operands().stream().anyMatch(operand -> hasPath(operand, inner));
  }

  private Run ofSome(Formula.Quantified quantified, boolean truth, Map<Binder, Long> bound) {
    Binder binder = quantified.binder();
    Optional<Bdd> tracked =
        abstraction.rebinding(binder).map(rules -> ctl.states(quantified.body(), bound));
    for (long value : abstraction.model().domain(binder.type()).values().toArray()) {
      Map<Binder, Long> inner = Ctl.with(bound, binder, value);
      Bdd states = tracked.orElseGet(() -> ctl.states(quantified.body(), inner));
      if (states.contains(walk.here(inner)) == truth) {
        choices.put(binder, value);
        return of(quantified.body(), truth, inner);
      }
    }
    return walk.run();
  }

  /** Shows E[p U q] true, or A[p U q] false. */
  private Run ofUntil(Formula.Until until, Map<Binder, Long> bound) {
    Formula hold = until.hold();
    Formula goal = until.goal();
    if (until.force() == Force.ALL) {
      hold = new Formula.Not(until.goal());
      goal = new Formula.Junction(Force.ALL, new Formula.Not(until.hold()), hold);
      if (!ctl.states(new Formula.Until(Force.SOME, hold, goal), bound)
          .contains(walk.here(bound))) {
        return forEver(hold, bound);
      }
    }
    Bdd end = fair(goal, bound);
    goTo(end, end.or(ctl.states(hold, bound)), bound);
    return of(goal, true, bound);
  }

  private Run forEver(Formula body, Map<Binder, Long> bound) {
    Bdd states = ctl.states(new Formula.Temporal(Force.SOME, Tense.ALWAYS, body), bound);
    return new Lasso(abstraction, transitions, ctl, walk, states).close(bound);
  }

  private void goTo(Bdd goal, Bdd through, Map<Binder, Long> bound) {
    Run.confirm(walk.goTo(goal, through, bound), "is out of reach");
  }

  private Bdd fair(Formula formula, Map<Binder, Long> bound) {
    return ctl.states(formula, bound).and(ctl.fair());
  }
}
