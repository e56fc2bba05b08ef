package dev.frieze.analysis.search;

import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.List;

/** The expressions that a search of an instance evaluates in every state. */
public final class Observed {
  private Observed() {}

  /**
   * The invariants' conditions, in order. Then, for each atom or condition of fairness that might
   * fail, a condition that is true wherever it does not.
   */
  public static List<Expr> of(
      Instance instance, List<StateInvariant> invariants, List<TemporalProperty> properties) {
    List<Expr> observed =
        new ArrayList<>(invariants.stream().map(StateInvariant::condition).toList());
    properties.forEach(
        property ->
            property
                .formula()
                .forEachAtom((binders, atom) -> probe(atom, binders, instance, observed)));
    if (!properties.isEmpty()) {
      instance
          .system()
          .fairness()
          .forEach(fair -> probe(fair.condition(), fair.binders(), instance, observed));
    }
    return observed;
  }

  private static void probe(
      Expr condition, List<Binder> binders, Instance instance, List<Expr> observed) {
    if (Bounds.canFail(condition, instance)) {
      SourceRange range = condition.range();
      Expr probe =
          new Expr.Binary(
              Operator.OR, condition, new Expr.Constant(1, Type.Bool.TYPE, range), range);
      for (Binder binder : binders) {
        probe = new Expr.Quantified(Expr.Quantifier.FORALL, binder, probe, range);
      }
      observed.add(probe);
    }
  }
}
