package dev.frieze.symbolic.counters;

import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import dev.frieze.symbolic.bdd.Halves;
import java.util.List;

/** Builds expressions and statements, and folds what is constant. Folding never hides a failure. */
final class Forms {
  static final SourceRange NOWHERE = new SourceRange(0, 0);
  static final Expr TRUE = new Expr.Constant(1, Type.Bool.TYPE, NOWHERE);
  static final Expr FALSE = new Expr.Constant(0, Type.Bool.TYPE, NOWHERE);

  private static final Expr FAILING =
      new Expr.Binary(
          Operator.EQUAL,
          new Expr.Binary(Operator.DIVIDE, number(1), number(0), NOWHERE),
          number(0),
          NOWHERE);

  private Forms() {}

  static Expr truth(boolean value) {
    return value ? TRUE : FALSE;
  }

  static Expr number(long value) {
    return constant(value, Type.Whole.TYPE);
  }

  static Expr constant(long value, Type type) {
    return new Expr.Constant(value, value == Domain.NONE ? type : type.present(), NOWHERE);
  }

  static Type range(long least, long most) {
    return new Type.Range(number(least), number(most));
  }

  static Expr bound(Binder binder) {
    return new Expr.Bound(binder, NOWHERE);
  }

  static Expr.Read read(Variable variable) {
    return new Expr.Read(variable, List.of(), NOWHERE);
  }

  static Statement.Assign assign(Expr.Read target, Expr value) {
    return new Statement.Assign(target, value, NOWHERE);
  }

  /** An expression that always fails. */
  static Expr failure(Type type) {
    Expr any = constant(0, type);
    return new Expr.Conditional(FAILING, any, any, type, NOWHERE);
  }

  static boolean isFailure(Expr expression) {
    return expression instanceof Expr.Conditional choice && choice.condition().equals(FAILING);
  }

  static boolean is(Expr expression, long value) {
    return expression instanceof Expr.Constant constant && constant.value() == value;
  }

  static boolean canFail(Expr expression) {
    if (expression instanceof Expr.Fit
        || (expression instanceof Expr.Binary binary
            && binary.operator().divides()
            && !(binary.right() instanceof Expr.Constant divisor && divisor.value() != 0))) {
      return true;
    }
    for (Expr operand : expression.operands()) {
      if (canFail(operand)) {
        return true;
      }
    }
    return false;
  }

  static Expr not(Expr condition) {
    if (condition instanceof Expr.Constant constant) {
      return truth(constant.value() == 0);
    }
    if (condition instanceof Expr.Binary binary && !binary.operator().isLogical()) {
      return new Expr.Binary(opposite(binary.operator()), binary.left(), binary.right(), NOWHERE);
    }
    if (condition instanceof Expr.Not not) {
      return not.operand();
    }
    return isFailure(condition) ? condition : new Expr.Not(condition, NOWHERE);
  }

  static Expr and(Expr left, Expr right) {
    return excludes(right, left) ? right : junction(Operator.AND, 0, left, right);
  }

  static Expr or(Expr left, Expr right) {
    return junction(Operator.OR, 1, left, right);
  }

  static Expr all(List<Expr> conditions) {
    return Halves.fold(conditions, TRUE, Forms::and);
  }

  static Expr any(List<Expr> conditions) {
    return Halves.fold(conditions, FALSE, Forms::or);
  }

  static Expr sum(List<Expr> terms) {
    return Halves.fold(terms, number(0), (left, right) -> binary(Operator.PLUS, left, right));
  }

  static Expr plus(Expr term, long amount) {
    return binary(amount < 0 ? Operator.MINUS : Operator.PLUS, term, number(Math.abs(amount)));
  }

  /** One where a condition holds, and else zero. */
  static Expr one(Expr condition) {
    return choose(condition, number(1), number(0), Type.Whole.TYPE);
  }

  static Expr equal(Expr left, Expr right) {
    return binary(Operator.EQUAL, left, right);
  }

  /** Any operator but the logical ones. */
  static Expr binary(Operator operator, Expr left, Expr right) {
    Type type = operator.isArithmetic() ? Type.Whole.TYPE : Type.Bool.TYPE;
    if (isFailure(left) || isFailure(right) || (operator.divides() && is(right, 0))) {
      return failure(type);
    }
    if (left instanceof Expr.Constant one && right instanceof Expr.Constant other) {
      return constant(operator.apply(one.value(), other.value()), type);
    }
    if (operator.isArithmetic()) {
      boolean adds = operator == Operator.PLUS;
      if (is(right, 0) && (adds || operator == Operator.MINUS)) {
        return left;
      }
      return adds && is(left, 0) ? right : new Expr.Binary(operator, left, right, NOWHERE);
    }
    return comparison(operator, left, right);
  }

  static Expr choose(Expr condition, Expr then, Expr otherwise, Type type) {
    if (condition instanceof Expr.Constant constant) {
      return constant.value() != 0 ? then : otherwise;
    }
    if (isFailure(condition)) {
      return failure(type);
    }
    if (then instanceof Expr.Constant one && is(otherwise, one.value()) && !canFail(condition)) {
      return then;
    }
    if (type instanceof Type.Bool && then instanceof Expr.Constant) {
      return is(then, 1) ? or(condition, otherwise) : and(not(condition), otherwise);
    }
    if (type instanceof Type.Bool && otherwise instanceof Expr.Constant) {
      return is(otherwise, 1) ? or(not(condition), then) : and(condition, then);
    }
    return new Expr.Conditional(condition, then, otherwise, type, NOWHERE);
  }

  /** An {@code if}, or as much of it as matters. */
  static List<Statement> branch(Expr condition, List<Statement> then, List<Statement> otherwise) {
    if (condition instanceof Expr.Constant constant) {
      return constant.value() != 0 ? then : otherwise;
    }
    if (then.isEmpty() && !otherwise.isEmpty()) {
      return branch(not(condition), otherwise, then);
    }
    return then.isEmpty() && !canFail(condition)
        ? then
        : List.of(new Statement.If(condition, then, otherwise, NOWHERE));
  }

  static List<Statement> when(Expr condition, List<Statement> then) {
    return branch(condition, then, List.of());
  }

  /** A comparison goes into the branches of a table, where it mostly folds. */
  private static Expr comparison(Operator operator, Expr left, Expr right) {
    if (left instanceof Expr.Conditional choice && isDistributed(choice, right)) {
      return choose(
          choice.condition(),
          binary(operator, choice.then(), right),
          binary(operator, choice.otherwise(), right),
          Type.Bool.TYPE);
    }
    if (right instanceof Expr.Conditional choice && isDistributed(choice, left)) {
      return choose(
          choice.condition(),
          binary(operator, left, choice.then()),
          binary(operator, left, choice.otherwise()),
          Type.Bool.TYPE);
    }
    if (left instanceof Expr.Constant
        && !(operator == Operator.EQUAL || operator == Operator.UNEQUAL)) {
      return new Expr.Binary(operator, left, right, NOWHERE);
    }
    Expr variable = left instanceof Expr.Constant ? right : left;
    Expr other = left instanceof Expr.Constant ? left : right;
    if (other instanceof Expr.Constant constant && lacks(variable.type(), constant.value())) {
      return choose(
          canFail(variable) ? new Expr.Binary(Operator.EQUAL, variable, variable, NOWHERE) : TRUE,
          truth(operator == Operator.UNEQUAL),
          FALSE,
          Type.Bool.TYPE);
    }
    return new Expr.Binary(operator, variable, other, NOWHERE);
  }

  /** Whether an equality with a constant implies inequalities with others, as tables have them. */
  private static boolean excludes(Expr equality, Expr other) {
    return equality instanceof Expr.Binary is
        && is.operator() == Operator.EQUAL
        && is.right() instanceof Expr.Constant one
        && other instanceof Expr.Binary isNot
        && isNot.operator() == Operator.UNEQUAL
        && isNot.right() instanceof Expr.Constant another
        && one.value() != another.value()
        && is.left().equals(isNot.left());
  }

  private static boolean lacks(Type type, long value) {
    return value == Domain.NONE
        ? !(type instanceof Type.Maybe)
        : type.present() instanceof Type.Enumeration literals
            && value >= literals.literals().size();
  }

  private static boolean isDistributed(Expr.Conditional choice, Expr other) {
    return other instanceof Expr.Constant
        || !(choice.type() instanceof Type.Whole || choice.type() instanceof Type.Range);
  }

  private static Expr junction(Operator operator, long decisive, Expr left, Expr right) {
    if (is(left, decisive) || is(right, 1 - decisive) || isFailure(left)) {
      return left;
    }
    return is(left, 1 - decisive) || (is(right, decisive) && !canFail(left))
        ? right
        : new Expr.Binary(operator, left, right, NOWHERE);
  }

  private static Operator opposite(Operator comparison) {
    return switch (comparison) {
      case EQUAL -> Operator.UNEQUAL;
      case UNEQUAL -> Operator.EQUAL;
      case LESS -> Operator.AT_LEAST;
      case AT_LEAST -> Operator.LESS;
      case GREATER -> Operator.AT_MOST;
      default -> Operator.GREATER;
    };
  }
}
