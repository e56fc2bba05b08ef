package dev.frieze.symbolic.check;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Rule;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Diagrams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Fair CTL by fixpoints, within the reachable states (Emerson and Lei).
 *
 * <p>A quantifier over processes that the program counts is a modality: some choice of the tracked
 * process leads to a state that meets the body. Fairness for each process is such a quantifier
 * inside the fixpoint, so one more tracked process makes it exact.
 */
final class Ctl {
  /** A demand on fair paths, for fixed binders: to be in some states, or to take some steps. */
  record Demand(Bdd states, Steps steps) {}

  private final Abstraction abstraction;
  private final Transitions transitions;
  private final Diagrams diagrams;
  private final Bdd reachable;
  private final Bdd deadlocked;
  private final List<Justice> justices;
  private final Map<List<Long>, Demand> demands = new HashMap<>();
  private final IdentityHashMap<List<Rule>, Steps> rebindings = new IdentityHashMap<>();
  private final Bdd fair;

  Ctl(Abstraction abstraction, Transitions transitions, Bdd reachable) {
    this.abstraction = abstraction;
    this.transitions = transitions;
    this.diagrams = transitions.diagrams();
    this.reachable = reachable;
    deadlocked = transitions.deadlockedAmong(reachable);
    justices = Justice.of(abstraction.model().system());
    fair = justices.isEmpty() ? reachable : always(reachable);
  }

  /** The states in which a fair path starts. */
  Bdd fair() {
    return fair;
  }

  List<Justice> justices() {
    return justices;
  }

  /** Where a formula of the model holds. */
  Bdd states(Formula formula, Map<Binder, Long> bound) {
    return meeting(abstraction.translate(formula), bound);
  }

  /** The states of a set from which a fair path can go on within it and meet a demand at once. */
  Bdd satisfying(Demand demand, Bdd states) {
    return states.and(demand.states.or(demand.steps.predecessors(states)));
  }

  Demand demand(int justice, Map<Binder, Long> bound) {
    List<Long> key = new ArrayList<>(List.of((long) justice));
    justices.get(justice).binders().stream()
        .filter(binder -> abstraction.rebinding(binder).isEmpty())
        .forEach(binder -> key.add(bound.get(binder)));
    return demands.computeIfAbsent(key, unused -> demand(justices.get(justice), bound));
  }

  static Map<Binder, Long> with(Map<Binder, Long> bound, Binder binder, long value) {
    Map<Binder, Long> more = new LinkedHashMap<>(bound);
    more.put(binder, value);
    return more;
  }

  private Demand demand(Justice justice, Map<Binder, Long> bound) {
    Steps steps = new Steps(diagrams);
    Bdd states;
    if (justice instanceof Justice.Service service) {
      List<Moves.Compiled> moves =
          transitions.awake().stream()
              .filter(move -> abstraction.takes(move.move(), service.rule(), bound))
              .toList();
      steps.add(moves);
      states = transitions.union(moves, Moves.Compiled::enabled).not();
    } else {
      states = truth(abstraction.translate(((Justice.Visit) justice).condition()), bound);
    }
    return new Demand(states.minus(transitions.busy()).keep(), steps);
  }

  private Bdd meeting(Formula formula, Map<Binder, Long> bound) {
    return diagrams.scoped(() -> evaluate(formula, bound));
  }

  private Bdd evaluate(Formula formula, Map<Binder, Long> bound) {
    if (formula instanceof Formula.Atom atom) {
      return reachable.and(truth(atom.condition(), bound));
    }
    if (formula instanceof Formula.Quantified quantified) {
      boolean all = quantified.force() == Formula.Force.ALL;
      Function<Map<Binder, Long>, Bdd> body = inner -> meeting(quantified.body(), inner);
      return all
          ? every(List.of(quantified.binder()), bound, body)
          : not(every(List.of(quantified.binder()), bound, body.andThen(this::not)));
    }
    Bdd first = meeting(formula.operands().get(0), bound);
    if (formula instanceof Formula.Junction junction) {
      Bdd second = meeting(junction.right(), bound);
      return junction.force() == Formula.Force.ALL ? first.and(second) : first.or(second);
    }
    if (formula instanceof Formula.Until until) {
      Bdd goal = meeting(until.goal(), bound);
      return until.force() == Formula.Force.SOME
          ? until(first, goal)
          : not(until(not(goal), not(first.or(goal))).or(always(not(goal))));
    }
    if (formula instanceof Formula.Temporal temporal) {
      boolean some = temporal.force() == Formula.Force.SOME;
      return switch (temporal.tense()) {
        case NEXT -> some ? next(first) : not(next(not(first)));
        case EVENTUALLY -> some ? until(reachable, first) : not(always(not(first)));
        case ALWAYS -> some ? always(first) : not(until(reachable, not(first)));
      };
    }
    return not(first);
  }

  private Bdd next(Bdd states) {
    return before(states.and(fair), reachable);
  }

  private Bdd until(Bdd hold, Bdd goal) {
    return transitions.steps().ancestors(goal.and(fair), hold, reachable);
  }

  /** Dead ends are cheap to find, so they all go before each look at fairness. */
  private Bdd always(Bdd hold) {
    return diagrams.fixpoint(
        hold,
        start -> {
          Bdd states = endless(start);
          for (int i = 0; i < justices.size() && !states.isEmpty(); i++) {
            states = justified(i, states);
          }
          return states;
        });
  }

  private Bdd endless(Bdd states) {
    return diagrams.fixpoint(states, set -> before(set, set));
  }

  private Bdd justified(int justice, Bdd states) {
    return every(
            justices.get(justice).binders(),
            Map.of(),
            bound ->
                transitions
                    .steps()
                    .ancestors(satisfying(demand(justice, bound), states), states, reachable))
        .and(states);
  }

  /** Those of some states that step to a goal. A deadlocked one steps to itself. */
  private Bdd before(Bdd goal, Bdd states) {
    return states.and(transitions.steps().predecessors(goal).or(goal.and(deadlocked)));
  }

  /** The states that are in a set whatever the values of some binders. */
  private Bdd every(
      List<Binder> binders, Map<Binder, Long> bound, Function<Map<Binder, Long>, Bdd> body) {
    if (binders.isEmpty()) {
      return body.apply(bound);
    }
    Binder binder = binders.get(0);
    List<Binder> rest = binders.subList(1, binders.size());
    Optional<List<Rule>> rebinding = abstraction.rebinding(binder);
    if (rebinding.isPresent()) {
      Bdd exceptions = not(every(rest, bound, body));
      return exceptions.isEmpty()
          ? reachable
          : not(rebindings.computeIfAbsent(rebinding.get(), this::steps).predecessors(exceptions));
    }
    int mark = diagrams.mark();
    Bdd states = reachable;
    for (long value : abstraction.model().domain(binder.type()).values().toArray()) {
      states = states.and(every(rest, with(bound, binder, value), body));
      diagrams.release(mark, states);
    }
    return states;
  }

  private Steps steps(List<Rule> rules) {
    Steps steps = new Steps(diagrams);
    steps.add(new Moves(transitions.encoding(), rules).wake(reachable));
    return steps;
  }

  private Bdd truth(Expr condition, Map<Binder, Long> bound) {
    Terms terms = new Terms(transitions.encoding(), () -> deadlocked);
    bound.forEach(terms::bind);
    return terms.truth(condition);
  }

  private Bdd not(Bdd states) {
    return reachable.minus(states);
  }
}
