package dev.frieze.symbolic.check;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import dev.frieze.symbolic.bdd.Bdd;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Ends a walk in a fair loop. It meets each demand for each process and returns to where it began;
 * where it cannot return, it begins again further on. The program may be back while processes have
 * changed places, so the lap is repeated under that renaming until the model is back too.
 */
final class Lasso {
  /** How many of a lap's first states are searched for one that has met a condition already. */
  private static final int REMEMBERED = 64;

  private final Abstraction abstraction;
  private final Transitions transitions;
  private final Ctl ctl;
  private final Walk walk;
  private final Bdd states;

  /** A fair path within the states starts in each of them, and the walk stands in one. */
  Lasso(Abstraction abstraction, Transitions transitions, Ctl ctl, Walk walk, Bdd states) {
    this.abstraction = abstraction;
    this.transitions = transitions;
    this.ctl = ctl;
    this.walk = walk;
    this.states = states;
  }

  Run close(Map<Binder, Long> bound) {
    while (!walk.isDeadlocked()) {
      int lap = walk.moves().size();
      Bdd origin = transitions.diagrams().point(walk.here(bound));
      for (int justice = 0; justice < ctl.justices().size(); justice++) {
        meetAll(justice, lap, bound);
      }
      if (walk.moves().size() == lap) {
        walk.step(move -> true, states::contains, bound);
      }
      if (walk.goTo(origin, states, bound)) {
        return repeat(lap, bound);
      }
    }
    return walk.run().loopingTo(walk.moves().size());
  }

  private void meetAll(int justice, int lap, Map<Binder, Long> bound) {
    Justice wanted = ctl.justices().get(justice);
    List<Binder> binders = wanted.binders();
    for (List<Long> values : Domain.tuples(abstraction.model().domains(binders)).toList()) {
      Map<Binder, Long> inner = new LinkedHashMap<>(bound);
      for (int i = 0; i < binders.size(); i++) {
        inner.put(binders.get(i), values.get(i));
      }
      if (!wasMet(wanted, lap, inner)) {
        int mark = transitions.diagrams().mark();
        meet(wanted, ctl.demand(justice, inner), inner);
        transitions.diagrams().release(mark);
      }
    }
  }

  private void meet(Justice justice, Ctl.Demand demand, Map<Binder, Long> bound) {
    Run.confirm(walk.goTo(ctl.satisfying(demand, states), states, bound), "is unfair");
    if (justice instanceof Justice.Service service && !demand.states().contains(walk.here(bound))) {
      walk.step(serving(service, bound), states::contains, bound);
    }
  }

  private boolean wasMet(Justice justice, int lap, Map<Binder, Long> bound) {
    if (justice instanceof Justice.Service service) {
      return walk.moves().stream().skip(lap).anyMatch(serving(service, bound));
    }
    Expr condition = ((Justice.Visit) justice).condition();
    return walk.states().stream()
        .skip(lap)
        .limit(REMEMBERED)
        .anyMatch(state -> walk.meets(condition, state, bound));
  }

  private Predicate<Move> serving(Justice.Service service, Map<Binder, Long> bound) {
    Unreduced model = new Unreduced(abstraction.model());
    return move -> model.takes(move, service.rule(), bound);
  }

  private Run repeat(int lap, Map<Binder, Long> bound) {
    State origin = walk.states().get(lap);
    UnaryOperator<Move> renaming = abstraction.matching(origin, walk.last(), bound);
    List<Move> moves = List.copyOf(walk.moves().subList(lap, walk.moves().size()));
    Map<State, Integer> laps = new HashMap<>(Map.of(origin, lap));
    while (laps.putIfAbsent(walk.last(), walk.moves().size()) == null) {
      moves = moves.stream().map(renaming).toList();
      moves.forEach(walk::take);
    }
    return walk.run().loopingTo(requireNonNull(laps.get(walk.last())));
  }
}
