package dev.frieze.language.typing;

import static java.util.Objects.requireNonNull;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Chain;
import dev.frieze.language.syntax.QuantifiedText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Operator;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Lowers operands that are joined by operators of one precedence. */
final class Chains {
  private static final Map<String, Operator> OPERATORS =
      Arrays.stream(Operator.values()).collect(Collectors.toMap(Operator::sign, same -> same));

  private Chains() {}

  static Operator operator(Chain chain, int place) {
    return requireNonNull(OPERATORS.get(chain.getSigns().get(place)));
  }

  static Expr value(Chain chain, Scope scope) {
    Operator first = operator(chain, 0);
    List<Term> terms = chain.getOperands();
    if (first.isLogical()) {
      return logical(
          first, scope.findings().all(terms, term -> Terms.condition(term, scope)), terms);
    }
    if (!first.isArithmetic() && terms.size() > 2) {
      boolean counted = isCounted(chain);
      throw new Refusal(
          Nodes.range(chain),
          counted
              ? "the body of 'count' reaches as far right as it can; write '(count p: P | …) <= 1'"
              : "comparisons do not chain; join them with '&&'");
    }
    if (first == Operator.EQUAL || first == Operator.UNEQUAL) {
      return equality(chain, scope);
    }
    if (terms.size() > Limits.DEPTH) {
      throw Sizes.tooDeep(Nodes.range(chain));
    }
    List<Expr> operands = scope.findings().all(terms, term -> Terms.number(term, scope));
    Expr whole = operands.get(0);
    for (int i = 1; i < operands.size(); i++) {
      whole =
          new Expr.Binary(
              operator(chain, i - 1), whole, operands.get(i), span(terms.subList(0, i + 1)));
    }
    return whole;
  }

  /** Conjunctions and disjunctions are balanced, so that a long one is not deep. */
  static Expr logical(Operator operator, List<Expr> operands, List<Term> terms) {
    int size = operands.size();
    if (size == 1) {
      return operands.get(0);
    }
    if (operator == Operator.IMPLIES && size > Limits.DEPTH) {
      throw Sizes.tooDeep(span(terms));
    }
    int middle = operator == Operator.IMPLIES ? 1 : (size + 1) / 2;
    return new Expr.Binary(
        operator,
        logical(operator, operands.subList(0, middle), terms.subList(0, middle)),
        logical(operator, operands.subList(middle, size), terms.subList(middle, size)),
        span(terms));
  }

  private static Expr equality(Chain chain, Scope scope) {
    Operator operator = operator(chain, 0);
    SourceRange range = Nodes.range(chain);
    for (int side = 0; side < 2; side++) {
      Term term = chain.getOperands().get(side);
      if (Builtins.mayBeMessage(term)
          && Paths.resolve(term, null, scope) instanceof Referent.Message message) {
        Expr equal = matches(message, chain.getOperands().get(1 - side), range, scope);
        return operator == Operator.EQUAL ? equal : new Expr.Not(equal, range);
      }
    }
    List<Expr> both =
        Terms.pair(chain.getOperands().get(0), chain.getOperands().get(1), null, scope);
    return new Expr.Binary(operator, both.get(0), both.get(1), range);
  }

  /** Whether the head of a channel of tuples is {@code none}, or a given tuple. */
  private static Expr matches(Referent.Message head, Term other, SourceRange range, Scope scope) {
    Channel channel = head.channel();
    Expr length = new Expr.Length(channel, head.indices(), range);
    if (Names.is(other, "none")) {
      return new Expr.Binary(Operator.EQUAL, length, Types.number(0, range), range);
    }
    Expr all = new Expr.Binary(Operator.GREATER, length, Types.number(0, range), range);
    List<Term> fields = Transfers.fields(other, channel);
    for (int i = 0; i < fields.size(); i++) {
      if (!Names.is(fields.get(i), Transfers.WILDCARD)) {
        Expr found = new Expr.Head(channel, head.indices(), i, range);
        Expr wanted = Terms.comparable(fields.get(i), channel.fields().get(i), scope);
        Expr equal = new Expr.Binary(Operator.EQUAL, found, wanted, Nodes.range(fields.get(i)));
        all = new Expr.Binary(Operator.AND, all, equal, range);
      }
    }
    return all;
  }

  private static SourceRange span(List<Term> terms) {
    return Nodes.span(terms.get(0), terms.get(terms.size() - 1));
  }

  private static boolean isCounted(Term term) {
    return term.eContainer() instanceof Chain outer
        ? isCounted(outer)
        : term.eContainer() instanceof QuantifiedText text && text.getQuantifier().equals("count");
  }
}
