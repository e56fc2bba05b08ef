package dev.frieze.symbolic.check;

import dev.frieze.model.Budget;
import dev.frieze.model.Progress;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Diagrams;
import dev.frieze.symbolic.bdd.Front;
import dev.frieze.symbolic.bdd.Workshop;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides the claims of a model on one program that stands for it. */
public final class Checker {
  private final Abstraction abstraction;
  private final Budget budget;
  private final Transitions transitions;
  private @Nullable Bdd reachable;
  private @Nullable Ctl ctl;

  public Checker(Abstraction abstraction, Workshop workshop) {
    this.abstraction = abstraction;
    this.budget = workshop.budget();
    transitions = new Transitions(abstraction, workshop);
  }

  /**
   * Counts the states, and looks for failures, deadlocks and violations of the invariants.
   *
   * @param observed the invariants' conditions, then conditions that matter only where they fail
   */
  public Findings search(List<StateInvariant> invariants, List<Expr> observed, Findings findings) {
    Safety safety = new Safety(abstraction, transitions, invariants, observed, findings, budget);
    reachable = reach(safety::inspect);
    safety.drop();
    if (findings.failure().isEmpty()) {
      findings.reaches(reachable.minus(transitions.busy()).count());
    }
    return findings;
  }

  /** The model must be known not to fail. */
  public Answer decide(TemporalProperty property) {
    if (ctl == null) {
      ctl = new Ctl(abstraction, transitions, reachable == null ? reach(set -> true) : reachable);
    }
    int mark = transitions.diagrams().mark();
    Bdd initial = transitions.initial();
    boolean vacuous = !initial.minus(ctl.fair()).isEmpty();
    Bdd refuting = initial.minus(ctl.states(property.formula(), Map.of()));
    Answer answer = new Answer(Optional.empty(), Map.of(), vacuous);
    if (!refuting.isEmpty()) {
      Walk walk = new Walk(abstraction, transitions, refuting.pick(), budget);
      Explanation explanation = new Explanation(abstraction, transitions, ctl, walk);
      Run run = explanation.of(property.formula(), false, Map.of());
      answer = new Answer(Optional.of(run), explanation.choices(), vacuous);
    }
    transitions.diagrams().release(mark);
    return answer;
  }

  /**
   * Shows what it has to a watcher, at growing intervals and at the end, for as long as it agrees.
   */
  private Bdd reach(Predicate<Bdd> watcher) {
    Diagrams diagrams = transitions.diagrams();
    int mark = diagrams.mark();
    Front front = Front.of(transitions.encoding().initial());
    for (int round = 1; !front.isClosed(); round++) {
      transitions.scout(front.fresh());
      Bdd met = front.states();
      front = front.advanced(transitions.steps()::spread, diagrams.one());
      if (front.isClosed() || Integer.bitCount(round) == 1) {
        budget.report(new Chained(round, met.nodes()));
        if (!watcher.test(met)) {
          break;
        }
      }
      diagrams.release(mark, front.states(), front.fresh());
    }
    return front.states();
  }

  /** The states reached after so many rounds through the rules have a diagram of this size. */
  record Chained(int rounds, int nodes) implements Progress {
    @Override
    public String describe() {
      return "searching: round " + rounds + ", " + nodes + " BDD nodes";
    }
  }
}
