package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Formula.Force;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Rewrites a formula for a program that takes hidden steps, so that it skips the busy states. The
 * result is right in the other states, and a series of hidden steps always ends.
 *
 * @param busy false where there are no hidden steps
 * @param atoms translates a condition
 */
record Adjustment(Expr busy, UnaryOperator<Expr> atoms) {
  Formula of(Formula formula) {
    if (formula instanceof Formula.Atom atom) {
      Expr condition = atoms.apply(atom.condition());
      return new Formula.Atom(
          Forms.canFail(condition) ? Forms.and(Forms.not(busy), condition) : condition);
    }
    if (formula instanceof Formula.Temporal temporal) {
      UnaryOperator<Formula> adjusted =
          switch (temporal.tense()) {
            case ALWAYS -> this::orBusy;
            case EVENTUALLY -> this::atRest;
            case NEXT -> body -> onceAtRest(temporal.force(), body);
          };
      return new Formula.Temporal(
          temporal.force(), temporal.tense(), adjusted.apply(of(temporal.body())));
    }
    return formula instanceof Formula.Until until
        ? new Formula.Until(until.force(), orBusy(of(until.hold())), atRest(of(until.goal())))
        : mapped(formula, this::of);
  }

  /** The same operator on other operands. */
  static Formula mapped(Formula formula, UnaryOperator<Formula> change) {
    List<Formula> operands = formula.operands().stream().map(change).toList();
    if (formula instanceof Formula.Junction junction) {
      return new Formula.Junction(junction.force(), operands.get(0), operands.get(1));
    }
    if (formula instanceof Formula.Quantified quantified) {
      return new Formula.Quantified(quantified.force(), quantified.binder(), operands.get(0));
    }
    if (formula instanceof Formula.Until until) {
      return new Formula.Until(until.force(), operands.get(0), operands.get(1));
    }
    if (formula instanceof Formula.Temporal temporal) {
      return new Formula.Temporal(temporal.force(), temporal.tense(), operands.get(0));
    }
    return formula instanceof Formula.Not ? new Formula.Not(operands.get(0)) : formula;
  }

  /**
   * In some or all of the first states that are not busy. Unlike A[… U …], it allows an endless
   * opening.
   */
  Formula onceAtRest(Force force, Formula formula) {
    if (force == Force.ALL && !Forms.is(busy, 0)) {
      return new Formula.Not(onceAtRest(Force.SOME, new Formula.Not(formula)));
    }
    return Forms.is(busy, 0)
        ? formula
        : new Formula.Until(force, new Formula.Atom(busy), atRest(formula));
  }

  private Formula orBusy(Formula formula) {
    return Forms.is(busy, 0)
        ? formula
        : new Formula.Junction(Force.SOME, new Formula.Atom(busy), formula);
  }

  private Formula atRest(Formula formula) {
    return Forms.is(busy, 0)
        ? formula
        : new Formula.Junction(Force.ALL, new Formula.Atom(Forms.not(busy)), formula);
  }
}
