package dev.frieze.language.typing;

import static java.util.stream.Collectors.joining;

import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Type;
import java.util.List;

/** Which values go where, and where that must be checked in each state. */
final class Types {
  /** How many literals a message shows of an enumeration. */
  private static final int LISTED = 12;

  private Types() {}

  static Expr number(long value, SourceRange range) {
    return new Expr.Constant(value, Type.Whole.TYPE, range);
  }

  static Expr truth(boolean value, SourceRange range) {
    return new Expr.Constant(value ? 1 : 0, Type.Bool.TYPE, range);
  }

  static boolean isNumber(Type type) {
    return type.present() instanceof Type.Whole || type.present() instanceof Type.Range;
  }

  /** Whether the values of two types can be compared. */
  static boolean alike(Type one, Type other) {
    if (one.present() instanceof Type.Id id && other.present() instanceof Type.Id otherId) {
      return id.family().name().equals(otherId.family().name());
    }
    return isNumber(one) ? isNumber(other) : one.present().equals(other.present());
  }

  /** The least type that holds the values of two that are alike. */
  static Type join(Type one, Type other) {
    Type present = contains(one.present(), other.present()) ? one.present() : Type.Whole.TYPE;
    return one instanceof Type.Maybe || other instanceof Type.Maybe
        ? new Type.Maybe(present)
        : present;
  }

  /** The value as one of the given type, checked in each state unless it plainly is. */
  static Expr fit(Expr value, Type type, SourceRange range) {
    if (!alike(type, value.type())) {
      throw mismatch(type, value, range);
    }
    if (isNone(value) && !(type instanceof Type.Maybe)) {
      throw new Refusal(range, "expected " + describe(type) + ", which cannot be none");
    }
    if (holds(type, value)) {
      return value;
    }
    return new Expr.Fit(value, type instanceof Type.Whole ? value.type().present() : type, range);
  }

  static Refusal mismatch(Type expected, Expr value, SourceRange range) {
    Type found = value.type();
    String advice = "";
    if (isNumber(expected) && found.present() instanceof Type.Id) {
      advice = "; 'index(…)' gives its number";
    } else if (isNumber(found) && expected.present() instanceof Type.Id id) {
      advice = "; '" + id.family().name() + "[…]' is the member with an index";
    } else if (expected.present() instanceof Type.Bool) {
      advice =
          value instanceof Expr.Constant
              ? "; write 'true' or 'false'"
              : "; compare it with '==' or '!='";
    } else if (isNumber(expected) && found.present() instanceof Type.Bool) {
      advice = "; 'if … then 1 else 0' turns a condition into one";
    }
    return new Refusal(
        range, "expected " + describe(expected) + " but found " + describe(found) + advice);
  }

  static String describe(Type type) {
    if (type.present() instanceof Type.Enumeration enumeration) {
      List<String> literals = enumeration.literals();
      return literals.stream()
          .limit(LISTED)
          .collect(joining(", ", "a value of {", literals.size() > LISTED ? ", …}" : "}"));
    }
    if (type.present() instanceof Type.Id id) {
      return "a member of " + id.family().name();
    }
    return isNumber(type) ? "a number" : "a truth value";
  }

  static boolean isNone(Expr value) {
    return value instanceof Expr.Constant constant && constant.value() == Domain.NONE;
  }

  private static boolean holds(Type type, Expr value) {
    if (value instanceof Expr.Conditional choice) {
      return holds(type, choice.then()) && holds(type, choice.otherwise());
    }
    if (isNone(value)) {
      return type instanceof Type.Maybe;
    }
    boolean fixed = value instanceof Expr.Constant && isNumber(value.type());
    return contains(type, fixed ? new Type.Range(value, value) : value.type());
  }

  private static boolean contains(Type outer, Type inner) {
    if (inner instanceof Type.Maybe && !(outer instanceof Type.Maybe)) {
      return false;
    }
    return !(outer.present() instanceof Type.Range range)
        || (inner.present() instanceof Type.Range other
            && atMost(range.least(), other.least())
            && atMost(other.most(), range.most()));
  }

  /** Whether one bound is at most another at every value of the parameters, as far as is plain. */
  private static boolean atMost(Expr one, Expr other) {
    if (one instanceof Expr.Constant low && other instanceof Expr.Constant high) {
      return low.value() <= high.value();
    }
    return same(one, other)
        || (other instanceof Expr.Param param && atMost(one, param.parameter().least()));
  }

  private static boolean same(Expr one, Expr other) {
    if (one instanceof Expr.Binary left && other instanceof Expr.Binary right) {
      return left.operator() == right.operator()
          && same(left.left(), right.left())
          && same(left.right(), right.right());
    }
    if (one instanceof Expr.Constant left && other instanceof Expr.Constant right) {
      return left.value() == right.value();
    }
    return one instanceof Expr.Param left
        && other instanceof Expr.Param right
        && left.parameter().number() == right.parameter().number();
  }
}
