package dev.frieze.model.process;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Interval arithmetic: what values an expression can have on an instance, and whether it can fail.
 */
public final class Bounds {
  /** No expression of an instance has a value outside this, so no engine meets an overflow. */
  public static final Domain ALL = new Domain(-(1L << 61), 1L << 61, false);

  private Bounds() {}

  /** A domain that holds every value of the expression, in any state. */
  public static Domain of(Expr expression, Instance instance) {
    if (expression instanceof Expr.Constant || expression instanceof Expr.Param) {
      long value = instance.constant(expression);
      return value == Domain.NONE ? new Domain(0, -1, true) : new Domain(value, value, false);
    }
    if (expression instanceof Expr.Binary binary && binary.operator().isArithmetic()) {
      return arithmetic(binary, of(binary.left(), instance), of(binary.right(), instance));
    }
    if (expression instanceof Expr.Length length) {
      return new Domain(0, instance.constant(length.channel().capacity()), false);
    }
    if (expression instanceof Expr.Quantified count
        && count.quantifier() == Expr.Quantifier.COUNT) {
      return new Domain(0, instance.domain(count.binder().type()).size(), false);
    }
    if (expression instanceof Expr.Index index) {
      return instance.domain(index.process().type());
    }
    if (expression instanceof Expr.Conditional choice) {
      Domain one = of(choice.then(), instance);
      Domain other = of(choice.otherwise(), instance);
      return new Domain(
          Math.min(one.least(), other.least()),
          Math.max(one.most(), other.most()),
          one.optional() || other.optional());
    }
    Domain declared = instance.domain(expression.type());
    if (expression instanceof Expr.Fit fit) {
      Domain given = of(fit.operand(), instance);
      return new Domain(
          Math.max(declared.least(), given.least()),
          Math.min(declared.most(), given.most()),
          declared.optional() && given.optional());
    }
    return declared;
  }

  /** The outcome of a comparison that cannot fail, where the bounds of its operands decide it. */
  public static Optional<Boolean> truth(Expr expression, Instance instance) {
    if (!(expression instanceof Expr.Binary binary)
        || binary.operator().isLogical()
        || binary.operator().isArithmetic()
        || canFail(binary, instance)) {
      return Optional.empty();
    }
    Domain left = of(binary.left(), instance);
    Domain right = of(binary.right(), instance);
    Operator operator = binary.operator();
    long nearest = operator.apply(left.most(), right.least());
    boolean decided =
        (operator == Operator.EQUAL || operator == Operator.UNEQUAL)
            ? left.most() < right.least() || right.most() < left.least()
            : nearest == operator.apply(left.least(), right.most());
    boolean numbers = Stream.of(left, right).allMatch(it -> !it.optional() && it.width() > 0);
    return decided && numbers ? Optional.of(nearest != 0) : Optional.empty();
  }

  /** False only if the expression fails in no state. */
  public static boolean canFail(Expr expression, Instance instance) {
    return expression.walk().anyMatch(part -> canFailItself(part, instance));
  }

  /** The same, supposing that its operands do not fail. */
  public static boolean canFailItself(Expr expression, Instance instance) {
    if (expression instanceof Expr.Fit || expression instanceof Expr.Member) {
      return !instance
          .domain(expression.type())
          .contains(of(expression.operands().get(0), instance));
    }
    return expression instanceof Expr.Binary binary
        && binary.operator().divides()
        && of(binary.right(), instance).contains(0);
  }

  /** Throws a {@link Failure} if some part of an expression might leave {@link #ALL}. */
  static void check(Expr expression, Instance instance) {
    expression
        .walk()
        .forEach(
            part -> {
              if (part instanceof Expr.Quantified quantified) {
                instance.domain(quantified.binder().type());
              } else if (!ALL.contains(of(part, instance).most())) {
                throw tooLarge(part);
              }
            });
  }

  static Failure tooLarge(Expr expression) {
    return new Failure(expression.range(), "this can be larger than the limit of 2^61");
  }

  private static Domain arithmetic(Expr.Binary binary, Domain left, Domain right) {
    Operator operator = binary.operator();
    if (left.width() == 0 || right.width() == 0) {
      return new Domain(0, -1, false);
    }
    if (operator == Operator.REMAINDER
        && (left.width() > 1 || right.width() > 1 || right.contains(0))) {
      return new Domain(Math.min(0, right.least() + 1), Math.max(0, right.most() - 1), false);
    }
    if (operator == Operator.DIVIDE && right.contains(0)) {
      long size = Math.max(Math.abs(left.least()), Math.abs(left.most()));
      return new Domain(-size, size, false);
    }
    try {
      long[] corners = {
        operator.apply(left.least(), right.least()), operator.apply(left.least(), right.most()),
        operator.apply(left.most(), right.least()), operator.apply(left.most(), right.most())
      };
      Arrays.sort(corners);
      if (ALL.contains(corners[0]) && ALL.contains(corners[3])) {
        return new Domain(corners[0], corners[3], false);
      }
    } catch (ArithmeticException overflow) {
      throw tooLarge(binary);
    }
    throw tooLarge(binary);
  }
}
