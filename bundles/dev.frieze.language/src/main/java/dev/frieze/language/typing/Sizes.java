package dev.frieze.language.typing;

import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Keeps expressions small and shallow enough for engines that walk them recursively. */
final class Sizes {
  private Sizes() {}

  static Expr check(Expr expression) {
    measure(expression, Expr::operands, expression.range(), Limits.PARTS);
    return expression;
  }

  static Formula check(Formula formula) {
    Formula first = formula;
    while (!(first instanceof Formula.Atom)) {
      first = first.operands().get(0);
    }
    SourceRange range = ((Formula.Atom) first).condition().range();
    int left = measure(formula, Formula::operands, range, Limits.PARTS);
    for (Expr atom : formula.atoms().toList()) {
      left = measure(atom, Expr::operands, range, left);
    }
    return formula;
  }

  static Refusal tooDeep(SourceRange range) {
    return new Refusal(
        range,
        "this is nested too deeply, or is too long a chain of operators; the limit is "
            + Limits.DEPTH);
  }

  /** Walks level by level, since shared parts can make a tree too large to walk whole. */
  private static <T> int measure(
      T root, Function<T, List<T>> operands, SourceRange range, int allowed) {
    int left = allowed;
    List<T> level = List.of(root);
    for (int depth = 0; !level.isEmpty(); depth++) {
      left -= level.size();
      if (depth > Limits.DEPTH) {
        throw tooDeep(range);
      }
      if (left < 0) {
        throw new Refusal(
            range,
            "with its definitions written out, this has more than " + Limits.PARTS + " parts");
      }
      List<T> next = new ArrayList<>();
      for (T part : level) {
        next.addAll(operands.apply(part));
      }
      level = next;
    }
    return left;
  }
}
