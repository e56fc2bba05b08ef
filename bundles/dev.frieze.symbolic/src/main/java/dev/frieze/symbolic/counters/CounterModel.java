package dev.frieze.symbolic.counters;

import dev.frieze.model.Claim;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Fairness;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Formula.Force;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.symbolic.check.Justice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A counter program as a model of its own, with the claims that it decides by itself. The others
 * need the checker to track one process after another, which no model can say.
 *
 * @param omitted those others
 */
public record CounterModel(ProcessSystem system, List<TemporalProperty> omitted) {
  /** Throws {@link Uncountable} if a claim tells processes apart. */
  public static CounterModel of(CounterProgram untracked) {
    Instance model = untracked.model();
    Countability countability = new Countability(model);
    List<TemporalProperty> all = model.system().claims(TemporalProperty.class);
    List<Justice> justices = Justice.of(model.system());
    boolean plainFairness =
        justices.stream()
            .allMatch(
                j ->
                    j instanceof Justice.Visit
                        && j.binders().stream().noneMatch(b -> countability.isId(b.type())));
    List<TemporalProperty> kept =
        all.stream()
            .filter(property -> plainFairness && isUniversal(property.formula(), countability))
            .toList();
    CounterProgram program = untracked.tracking(Tracking.of(model, kept));
    // Through an opening, a property would see only those initial states that have a fair path.
    if (program.hasOpening() && !justices.isEmpty()) {
      return of(untracked, List.of(), all);
    }
    return of(program, kept, all.stream().filter(property -> !kept.contains(property)).toList());
  }

  private static CounterModel of(
      CounterProgram program, List<TemporalProperty> kept, List<TemporalProperty> omitted) {
    ProcessSystem source = program.model().system();
    Expr busy = program.busy();
    List<Claim> claims = new ArrayList<>();
    for (StateInvariant claim : source.claims(StateInvariant.class)) {
      claims.add(
          new StateInvariant(
              claim.name(), Forms.or(busy, program.translate(claim.condition())), claim.range()));
    }
    for (TemporalProperty claim : kept) {
      Formula formula = stripped(program.translate(claim.formula()), program);
      claims.add(
          new TemporalProperty(
              claim.name(),
              program.hasOpening() ? program.adjustment().onceAtRest(Force.ALL, formula) : formula,
              claim.range()));
    }
    List<Fairness> fairness =
        source.fairness().stream()
            .filter(fair -> !kept.isEmpty())
            .map(
                fair ->
                    new Fairness(
                        fair.binders().stream().map(program.vocabulary()::binder).toList(),
                        Forms.and(Forms.not(busy), program.translate(fair.condition())),
                        fair.range()))
            .toList();
    return new CounterModel(
        program.system(program.program().system().rules(), fairness, claims), omitted);
  }

  /** Whether every quantifier over counted processes is a forall that could stand first. */
  private static boolean isUniversal(Formula formula, Countability countability) {
    Predicate<Formula> free =
        part ->
            part.walk()
                .noneMatch(
                    f -> f instanceof Formula.Quantified q && countability.isId(q.binder().type()));
    boolean commutes =
        (formula instanceof Formula.Quantified quantified && quantified.force() == Force.ALL)
            || (formula instanceof Formula.Temporal temporal
                && temporal.force() == Force.ALL
                && temporal.tense() != Formula.Tense.EVENTUALLY)
            || (formula instanceof Formula.Junction junction
                && (junction.force() == Force.ALL || formula.operands().stream().anyMatch(free)));
    return free.test(formula)
        || (commutes
            && formula.operands().stream().allMatch(operand -> isUniversal(operand, countability)));
  }

  /** Without those quantifiers: the tracked process is any process. */
  private static Formula stripped(Formula formula, CounterProgram program) {
    UnaryOperator<Formula> inner = operand -> stripped(operand, program);
    if (formula instanceof Formula.Quantified quantified) {
      return program.rebinding(quantified.binder()).isPresent()
          ? inner.apply(quantified.body())
          : new Formula.Quantified(
              quantified.force(),
              program.vocabulary().binder(quantified.binder()),
              inner.apply(quantified.body()));
    }
    return Adjustment.mapped(formula, inner);
  }
}
