package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Brackets;
import dev.frieze.language.syntax.Chain;
import dev.frieze.language.syntax.PathText;
import dev.frieze.language.syntax.Prefixed;
import dev.frieze.language.syntax.QuantifiedText;
import dev.frieze.language.syntax.Subscript;
import dev.frieze.language.syntax.TemporalText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers CTL. Parts without a temporal operator merge into atoms on the way up. */
final class Formulas {
  private Formulas() {}

  static Refusal misplaced(SourceRange range) {
    return new Refusal(
        range,
        "a temporal formula can stand only in a 'property', under '!', '&&', '||', '->', 'forall', 'exists' or a temporal operator");
  }

  static boolean isUntil(PathText path) {
    return (Names.is(path.getHead(), "A") || Names.is(path.getHead(), "E"))
        && path.getSuffixes().size() == 1
        && path.getSuffixes().get(0) instanceof Subscript subscript
        && subscript.getGoal() != null;
  }

  static Formula formula(Term term, Scope scope) {
    Formula formula = any(term, Type.Bool.TYPE, scope);
    return formula instanceof Formula.Atom atom
        ? new Formula.Atom(Types.fit(atom.condition(), Type.Bool.TYPE, Nodes.range(term)))
        : formula;
  }

  /** A formula, or an atom of any type. */
  static Formula any(Term term, @Nullable Type expected, Scope outer) {
    Scope scope = outer.deeper(term);
    SourceRange range = Nodes.range(term);
    if (term instanceof Brackets brackets && brackets.getParts().size() == 1) {
      return any(brackets.getParts().get(0), expected, scope);
    }
    if (term instanceof TemporalText temporal) {
      return temporal(temporal, scope);
    }
    if (term instanceof PathText path && isUntil(path)) {
      Subscript until = (Subscript) path.getSuffixes().get(0);
      List<Formula> both =
          scope.findings().all(List.of(until.getIndex(), until.getGoal()), t -> formula(t, scope));
      return new Formula.Until(force(Names.is(path.getHead(), "A")), both.get(0), both.get(1));
    }
    if (term instanceof Prefixed prefixed && prefixed.getSign().equals("!")) {
      return not(formula(prefixed.getOperand(), scope), range);
    }
    if (term instanceof Chain chain && Chains.operator(chain, 0).isLogical()) {
      return chain(chain, scope);
    }
    if (term instanceof QuantifiedText text && !text.getQuantifier().equals("count")) {
      return quantified(text, scope);
    }
    Referent referent = Paths.resolve(term, expected, outer);
    if (referent instanceof Referent.Expansion use) {
      return Sizes.check(any(use.body(), expected, use.scope()));
    }
    return referent instanceof Referent.Known known && !(known.formula() instanceof Formula.Atom)
        ? known.formula()
        : new Formula.Atom(referent.value(expected, range));
  }

  private static Formula temporal(TemporalText text, Scope scope) {
    Formula.Tense tense =
        switch (text.getOperator().charAt(1)) {
          case 'X' -> Formula.Tense.NEXT;
          case 'F' -> Formula.Tense.EVENTUALLY;
          default -> Formula.Tense.ALWAYS;
        };
    return new Formula.Temporal(
        force(text.getOperator().startsWith("A")), tense, formula(text.getBody(), scope));
  }

  private static Formula quantified(QuantifiedText text, Scope scope) {
    List<Binder> binders = new ArrayList<>();
    Formula whole = formula(text.getBody(), scope.bind(text.getBinders(), binders));
    if (whole instanceof Formula.Atom atom) {
      return new Formula.Atom(Terms.quantified(text, binders, atom.condition()));
    }
    for (int i = binders.size() - 1; i >= 0; i--) {
      whole =
          new Formula.Quantified(
              force(text.getQuantifier().equals("forall")), binders.get(i), whole);
    }
    return whole;
  }

  private static Formula chain(Chain chain, Scope outer) {
    Scope[] scope = {outer};
    List<Formula> operands =
        outer
            .findings()
            .all(
                chain.getOperands(),
                term -> {
                  Formula operand = formula(term, scope[0]);
                  scope[0] = scope[0].beyond(operand);
                  return operand;
                });
    return join(Chains.operator(chain, 0), operands, chain.getOperands(), 0);
  }

  /** Joins to the right, so that an atom guards all that follows it. */
  private static Formula join(
      Operator operator, List<Formula> operands, List<Term> terms, int depth) {
    int size = operands.size();
    List<Expr> atoms =
        operands.stream()
            .takeWhile(Formula.Atom.class::isInstance)
            .map(atom -> ((Formula.Atom) atom).condition())
            .toList();
    if (atoms.size() == size) {
      return new Formula.Atom(Chains.logical(operator, atoms, terms));
    }
    if (size == 1) {
      return operands.get(0);
    }
    SourceRange range = Nodes.range(terms.get(0));
    if (depth > Limits.DEPTH) {
      throw Sizes.tooDeep(range);
    }
    int taken = Math.max(1, atoms.size());
    Formula left = operands.get(0);
    Formula right =
        join(operator, operands.subList(taken, size), terms.subList(taken, size), depth + 1);
    if (!atoms.isEmpty()) {
      Operator among = operator == Operator.OR ? Operator.OR : Operator.AND;
      Expr first = Chains.logical(among, atoms, terms.subList(0, taken));
      left = new Formula.Atom(first);
      right = guarded(Sizes.check(right), among, first);
    }
    return new Formula.Junction(
        force(operator == Operator.AND),
        operator == Operator.IMPLIES ? not(left, range) : left,
        right);
  }

  /**
   * Puts a guard before each atom that is read in the same state, since an atom that fails is a
   * failure of the model even where its value does not matter.
   */
  private static Formula guarded(Formula formula, Operator operator, Expr guard) {
    if (formula instanceof Formula.Atom atom) {
      return new Formula.Atom(
          new Expr.Binary(operator, guard, atom.condition(), atom.condition().range()));
    }
    if (formula instanceof Formula.Not not) {
      return new Formula.Not(guarded(not.body(), operator, guard));
    }
    if (formula instanceof Formula.Junction both) {
      return new Formula.Junction(
          both.force(),
          guarded(both.left(), operator, guard),
          guarded(both.right(), operator, guard));
    }
    return formula instanceof Formula.Quantified all
        ? new Formula.Quantified(all.force(), all.binder(), guarded(all.body(), operator, guard))
        : formula;
  }

  private static Formula not(Formula body, SourceRange range) {
    return body instanceof Formula.Atom atom
        ? new Formula.Atom(new Expr.Not(atom.condition(), range))
        : new Formula.Not(body);
  }

  private static Formula.Force force(boolean all) {
    return all ? Formula.Force.ALL : Formula.Force.SOME;
  }
}
