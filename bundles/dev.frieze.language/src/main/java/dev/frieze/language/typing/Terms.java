package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Brackets;
import dev.frieze.language.syntax.Chain;
import dev.frieze.language.syntax.ConditionalText;
import dev.frieze.language.syntax.LetText;
import dev.frieze.language.syntax.Numeral;
import dev.frieze.language.syntax.Prefixed;
import dev.frieze.language.syntax.QuantifiedText;
import dev.frieze.language.syntax.TemporalText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Lowers terms that have a value in a state. */
final class Terms {
  private Terms() {}

  static Expr condition(Term term, Scope scope) {
    return fitted(term, Type.Bool.TYPE, scope);
  }

  static Expr number(Term term, Scope scope) {
    return fitted(term, Type.Whole.TYPE, scope);
  }

  static Expr fitted(Term term, Type type, Scope scope) {
    return Types.fit(value(term, type, scope), type, Nodes.range(term));
  }

  /** A value to compare with those of a type. */
  static Expr comparable(Term term, Type type, Scope scope) {
    Expr value = value(term, type, scope);
    if (!Types.alike(type, value.type())) {
      throw Types.mismatch(type, value, Nodes.range(term));
    }
    return value;
  }

  /** The expected type only tells what a literal or {@code none} means. It is not enforced. */
  static Expr value(Term term, @Nullable Type expected, Scope outer) {
    Scope scope = outer.deeper(term);
    SourceRange range = Nodes.range(term);
    if (term instanceof Numeral numeral) {
      return Types.number(Limits.number(numeral.getDigits(), range), range);
    }
    if (term instanceof Brackets brackets) {
      if (brackets.getParts().size() > 1) {
        throw new Refusal(
            range, "a tuple can only be sent, received, or compared with the head of a channel");
      }
      return value(brackets.getParts().get(0), expected, scope);
    }
    if (term instanceof Prefixed prefixed) {
      return prefixed.getSign().equals("!")
          ? new Expr.Not(condition(prefixed.getOperand(), scope), range)
          : negative(number(prefixed.getOperand(), scope), range);
    }
    if (term instanceof Chain chain) {
      return Chains.value(chain, scope);
    }
    if (term instanceof QuantifiedText quantified) {
      List<Binder> binders = new ArrayList<>();
      Expr body = condition(quantified.getBody(), scope.bind(quantified.getBinders(), binders));
      return quantified(quantified, binders, body);
    }
    if (term instanceof ConditionalText choice) {
      return conditional(choice, expected, scope);
    }
    if (term instanceof TemporalText) {
      throw Formulas.misplaced(range);
    }
    if (term instanceof LetText) {
      throw new Refusal(range, "'let' names a field of a received message, as in 'c ? let x'");
    }
    return Paths.resolve(term, expected, scope).value(expected, range);
  }

  static Expr quantified(QuantifiedText text, List<Binder> binders, Expr body) {
    SourceRange range = Nodes.range(text);
    Expr.Quantifier quantifier =
        Expr.Quantifier.valueOf(text.getQuantifier().toUpperCase(Locale.ROOT));
    if (quantifier == Expr.Quantifier.COUNT && binders.size() > 1) {
      throw new Refusal(Nodes.range(text.getBinders().get(1)), "'count' binds only one name");
    }
    Expr whole = body;
    for (int i = binders.size() - 1; i >= 0; i--) {
      whole = new Expr.Quantified(quantifier, binders.get(i), whole, range);
    }
    return whole;
  }

  /** Two values that are alike. Whichever has a type of its own tells that of the other. */
  static List<Expr> pair(Term left, Term right, @Nullable Type expected, Scope scope) {
    boolean open = expected == null && Names.mayBeLiteral(left, scope);
    if (open && !Names.mayBeLiteral(right, scope)) {
      return rightFirst(left, right, scope);
    }
    Expr first;
    try {
      first = value(left, expected, scope);
    } catch (Findings.Untyped untyped) {
      return rightFirst(left, right, scope);
    }
    return List.of(first, comparable(right, first.type(), scope));
  }

  private static List<Expr> rightFirst(Term left, Term right, Scope scope) {
    try {
      Expr second = value(right, null, scope);
      return List.of(comparable(left, second.type(), scope), second);
    } catch (Findings.Untyped untyped) {
      Expr first = value(left, null, scope);
      return List.of(first, comparable(right, first.type(), scope));
    }
  }

  private static Expr conditional(ConditionalText text, @Nullable Type expected, Scope scope) {
    Expr condition = condition(text.getCondition(), scope);
    List<Expr> both = pair(text.getThen(), text.getOtherwise(), expected, scope);
    Type type = Types.join(both.get(0).type(), both.get(1).type());
    return new Expr.Conditional(condition, both.get(0), both.get(1), type, Nodes.range(text));
  }

  private static Expr negative(Expr operand, SourceRange range) {
    return operand instanceof Expr.Constant constant
        ? Types.number(-constant.value(), range)
        : new Expr.Binary(Operator.MINUS, Types.number(0, range), operand, range);
  }
}
