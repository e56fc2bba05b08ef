package dev.frieze.symbolic.check;

import dev.frieze.model.Budget;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Diagrams;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Watches the reachable states for failures, deadlocks and violations of invariants. Chaining finds
 * them in no order, so one that is seen is sought again breadth first. That gives a shortest run,
 * and shows whether a failure of the model comes before it.
 */
final class Safety {
  private final Abstraction abstraction;
  private final Transitions transitions;
  private final Diagrams diagrams;
  private final Findings findings;
  private final Budget budget;
  private final List<Watch> open = new ArrayList<>();
  private final List<Condition> conditions = new ArrayList<>();
  private @Nullable Layers layers;

  private record Watch(StateInvariant invariant, Condition condition) {}

  Safety(
      Abstraction abstraction,
      Transitions transitions,
      List<StateInvariant> invariants,
      List<Expr> observed,
      Findings findings,
      Budget budget) {
    this.abstraction = abstraction;
    this.transitions = transitions;
    this.diagrams = transitions.diagrams();
    this.findings = findings;
    this.budget = budget;
    observed.forEach(condition -> conditions.add(new Condition(condition)));
    for (int i = 0; i < invariants.size(); i++) {
      open.add(new Watch(invariants.get(i), conditions.get(i)));
    }
  }

  /** Takes in some reachable states that were met. False once the model is known to fail. */
  boolean inspect(Bdd reached) {
    int mark = diagrams.mark();
    while (findings.failure().isEmpty() && hasNews(reached)) {
      if (layers == null) {
        layers = new Layers(transitions, transitions.initial(), diagrams.one());
      } else {
        Run.confirm(layers.advance(), "is out of reach");
      }
      examine(layers);
      diagrams.release(mark);
    }
    return findings.failure().isEmpty();
  }

  void drop() {
    if (layers != null) {
      layers.drop();
    }
  }

  private boolean hasNews(Bdd reached) {
    Bdd states = reached.minus(transitions.busy());
    return transitions.failsIn(reached)
        || (findings.deadlock().isEmpty() && !transitions.deadlockedAmong(states).isEmpty())
        || open.stream().anyMatch(watch -> !watch.condition.violatedAmong(states).isEmpty())
        || !failingAmong(states).isEmpty();
  }

  private void examine(Layers search) {
    Bdd layer = search.last();
    Interpreter interpreter = new Interpreter(abstraction.model());
    for (Watch watch : List.copyOf(open)) {
      Bdd violated = watch.condition.violatedAmong(layer);
      if (!violated.isEmpty()) {
        Run run = walk(search, violated);
        Run.confirm(interpreter.value(watch.condition.source, run.last()) == 0, "refutes nothing");
        findings.violates(watch.invariant, run);
        open.remove(watch);
      }
    }
    Bdd deadlocked =
        findings.deadlock().isEmpty() ? transitions.deadlockedAmong(layer) : diagrams.zero();
    if (!deadlocked.isEmpty()) {
      Run run = walk(search, deadlocked);
      Run.confirm(interpreter.isDeadlocked(run.last()), "ends in no deadlock");
      findings.deadlocks(run);
    }
    Bdd failing = failingAmong(layer);
    failing = failing.isEmpty() ? transitions.failingAmong(layer) : failing;
    if (!failing.isEmpty()) {
      findings.fails(
          walk(search, failing).extendedToFailure(conditions.stream().map(c -> c.source).toList()));
    }
  }

  private Bdd failingAmong(Bdd states) {
    return diagrams.any(
        conditions.stream().map(condition -> states.and(condition.in(states).failing())).toList());
  }

  private Run walk(Layers search, Bdd goal) {
    List<BitSet> path = search.pathTo(goal);
    Walk walk = new Walk(abstraction, transitions, path.get(0), budget);
    walk.follow(path, Map.of());
    return walk.run();
  }

  /** Where a condition is false, and where it fails. */
  private record Faults(Bdd violated, Bdd failing) {}

  /** It is evaluated once for all states, unless it speaks of deadlock. */
  private final class Condition {
    private final Expr source;
    private final Expr translated;
    private final Optional<Faults> everywhere;

    Condition(Expr source) {
      this.source = source;
      translated = abstraction.translate(source);
      everywhere =
          source.walk().anyMatch(Expr.Deadlocked.class::isInstance)
              ? Optional.empty()
              : Optional.of(evaluated(diagrams.one()));
    }

    Bdd violatedAmong(Bdd states) {
      return states.and(in(states).violated());
    }

    Faults in(Bdd states) {
      return everywhere.orElseGet(() -> evaluated(states));
    }

    private Faults evaluated(Bdd states) {
      int mark = diagrams.mark();
      Terms terms = new Terms(transitions.encoding(), () -> transitions.deadlockedAmong(states));
      Bdd holds = terms.truth(translated);
      Bdd failing = terms.takeFailures();
      Bdd violated = holds.or(failing).not();
      diagrams.release(mark, violated, failing);
      return new Faults(violated, failing);
    }
  }
}
