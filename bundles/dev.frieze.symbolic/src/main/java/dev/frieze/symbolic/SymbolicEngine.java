package dev.frieze.symbolic;

import dev.frieze.model.Budget;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.symbolic.bdd.Workshop;
import dev.frieze.symbolic.check.Abstraction;
import dev.frieze.symbolic.check.Answer;
import dev.frieze.symbolic.check.Checker;
import dev.frieze.symbolic.check.Findings;
import dev.frieze.symbolic.check.Outgrown;
import dev.frieze.symbolic.check.Unreduced;
import dev.frieze.symbolic.counters.CounterModel;
import dev.frieze.symbolic.counters.CounterProgram;
import dev.frieze.symbolic.counters.Tracking;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decides the claims of one instance on BDDs, plain or over counters. The search tracks no process,
 * and a property gets a program that tracks as few as it needs. For one thread at a time.
 */
public final class SymbolicEngine {
  private final Instance model;
  private final Workshop workshop;
  private Optional<CounterProgram> counters;
  private Tracking tracking = Tracking.NONE;
  private @Nullable Checker checker;

  private SymbolicEngine(Instance model, Workshop workshop, Optional<CounterProgram> counters) {
    this.model = model;
    this.workshop = workshop;
    this.counters = counters;
  }

  /** For any model. */
  public static SymbolicEngine plain(Instance model, Budget budget) {
    return new SymbolicEngine(model, new Workshop(budget), Optional.empty());
  }

  /**
   * Throws {@link Uncountable} unless the rules and the observed conditions are fully symmetric.
   */
  public static SymbolicEngine counted(
      Instance model, List<Expr> observed, CounterOptions options, Budget budget) {
    Workshop workshop = new Workshop(budget);
    CounterProgram program =
        workshop.call(() -> CounterProgram.of(model, observed, options, budget));
    return new SymbolicEngine(model, workshop, Optional.of(program));
  }

  /**
   * Makes it give up, as if for lack of memory, after so many steps on diagrams. Unlike a time
   * limit, that ends every run at the same place.
   */
  public SymbolicEngine rationed(long steps) {
    workshop.ration(steps);
    return this;
  }

  /** The program whose states the search counts, unless that is the model itself. */
  public Optional<CounterProgram> counters() {
    return counters;
  }

  /** The counter program with its claims. Only a search shows whether its queues need labels. */
  public CounterModel counterModel() {
    if (counters.orElseThrow().supposes()) {
      search(List.of(), List.of(), new Findings());
    }
    return workshop.call(() -> CounterModel.of(counters.orElseThrow()));
  }

  /**
   * Searches the reachable states.
   *
   * @param observed the invariants' conditions, then conditions that matter only where they fail
   * @param findings filled as the search goes
   */
  public Findings search(List<StateInvariant> invariants, List<Expr> observed, Findings findings) {
    try {
      return use(Tracking.NONE, used -> used.search(invariants, observed, findings));
    } catch (Outgrown outgrown) {
      counters = workshop.call(() -> counters.map(CounterProgram::withLabelledQueues));
      return search(invariants, observed, findings);
    }
  }

  /**
   * The search must have been complete, and have found no failure. Throws {@link Uncountable} if
   * the property tells counted processes apart.
   */
  public Answer decide(TemporalProperty property) {
    return use(
        counters.isEmpty() ? Tracking.NONE : Tracking.of(model, List.of(property)),
        used -> used.decide(property));
  }

  /** A checker that stops short is in no state to go on, so it is kept only if it returns. */
  private <T> T use(Tracking needed, Function<Checker, T> work) {
    return workshop.call(
        () -> {
          Checker used = tracking.serves(needed) ? checker : null;
          checker = null;
          if (used == null) {
            tracking =
                needed.sharedWith(
                    Tracking.of(model, model.system().claims(TemporalProperty.class)));
            used =
                new Checker(
                    counters
                        .<Abstraction>map(program -> program.tracking(tracking))
                        .orElse(new Unreduced(model)),
                    workshop);
          }
          T result = work.apply(used);
          checker = used;
          return result;
        });
  }
}
