package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Type;

/** Lowers the terms whose values are needed before there is a state. */
final class Constants {
  private Constants() {}

  /** A bound, a size or a capacity. */
  static Expr number(Term term, Scope scope) {
    Expr value = Sizes.check(Terms.number(term, scope));
    if (!value.walk().allMatch(Constants::isArithmetic)) {
      throw new Refusal(
          Nodes.range(term),
          "a bound, a size or a default is fixed for an instance: it can use only numbers and parameters");
    }
    return value;
  }

  static Expr initial(Term term, Type type, Scope scope) {
    Expr value = Sizes.check(Terms.fitted(term, type, scope));
    if (value.walk().anyMatch(Constants::readsState)) {
      throw new Refusal(
          Nodes.range(term),
          "an initial value cannot read the state: it can use parameters and 'self'");
    }
    return value;
  }

  static void usesOnlyEarlier(Expr value, int parameters) {
    for (Expr part : value.walk().toList()) {
      if (part instanceof Expr.Param use && use.parameter().number() >= parameters) {
        throw new Refusal(
            use.range(),
            "a parameter can use only earlier ones; declare '"
                + use.parameter().name()
                + "' first");
      }
      if (part.type().present() instanceof Type.Range range) {
        usesOnlyEarlier(range.least(), parameters);
        usesOnlyEarlier(range.most(), parameters);
      }
    }
  }

  private static boolean isArithmetic(Expr part) {
    return !(part.type().present() instanceof Type.Id)
        && !readsState(part)
        && !(part instanceof Expr.Bound || part instanceof Expr.Quantified);
  }

  private static boolean readsState(Expr part) {
    return part instanceof Expr.Read
        || part instanceof Expr.Length
        || part instanceof Expr.Head
        || part instanceof Expr.Deadlocked;
  }
}
