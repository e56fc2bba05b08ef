package dev.frieze.channels.terms;

import dev.frieze.channels.terms.Term.Kind;
import dev.frieze.model.process.Operator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Builds terms by the laws that keep values and failures alike. No law looks at which point a point
 * is, so renaming before or after gives the same term.
 */
final class Algebra {
  private final Terms terms;
  private final Term no;
  private final Term yes;
  private final Term fail;

  Algebra(Terms terms) {
    this.terms = terms;
    no = terms.truth(false);
    yes = terms.truth(true);
    fail = terms.fail();
  }

  /** A term that evaluates all of its operands. */
  Term strict(Kind kind, long value, List<Term> operands) {
    return operands.contains(fail) ? fail : terms.of(kind, value, operands);
  }

  Term not(Term operand) {
    return switch (operand.kind()) {
      case NUMBER -> operand.equals(no) ? yes : no;
      case FAIL -> fail;
      case NOT -> operand.operand(0);
      case ALL, ANY ->
          junction(
              operand.kind() == Kind.ALL ? Kind.ANY : Kind.ALL,
              operand.operands().stream().map(this::not).toList());
      case FORALL, EXISTS ->
          terms.of(
              operand.kind() == Kind.FORALL ? Kind.EXISTS : Kind.FORALL,
              operand.operand(0),
              not(operand.operand(1)));
      default -> terms.of(Kind.NOT, operand);
    };
  }

  /** A conjunction or a disjunction that evaluates every operand. */
  Term junction(Kind kind, List<Term> operands) {
    Term neutral = kind == Kind.ALL ? yes : no;
    Set<Term> flat = new LinkedHashSet<>();
    boolean canFail = false;
    for (Term operand : operands) {
      canFail |= operand.canFail();
      if (operand.kind() == kind) {
        flat.addAll(operand.operands());
      } else if (!operand.equals(neutral)) {
        flat.add(operand);
      }
    }
    if (!canFail && flat.contains(not(neutral))) {
      return not(neutral);
    }
    return switch (flat.size()) {
      case 0 -> neutral;
      case 1 -> flat.iterator().next();
      default -> strict(kind, 0, List.copyOf(flat));
    };
  }

  /** One that skips its second operand where the first decides, which matters if that can fail. */
  Term lazy(Kind kind, Term first, Supplier<Term> second) {
    Term decisive = kind == Kind.ALL ? no : yes;
    if (first.isConstant()) {
      return first.equals(not(decisive)) ? second.get() : first;
    }
    Term next = second.get();
    return next.canFail()
        ? choice(kind == Kind.ALL ? first : not(first), next, decisive)
        : junction(kind, List.of(first, next));
  }

  Term choice(Term condition, Term then, Term otherwise) {
    if (condition.isConstant()) {
      return condition.equals(yes) ? then : condition.equals(no) ? otherwise : fail;
    }
    if (then.equals(otherwise) && !condition.canFail()) {
      return then;
    }
    return condition.kind() == Kind.NOT
        ? terms.of(Kind.IF, condition.operand(0), otherwise, then)
        : terms.of(Kind.IF, condition, then, otherwise);
  }

  /** Any operator but the logical ones. */
  Term apply(Operator operator, Term left, Term right, boolean mayDivideByZero) {
    if (left.equals(fail) || right.equals(fail) || (operator.divides() && right.equals(no))) {
      return fail;
    }
    if (left.isConstant() && right.isConstant()) {
      return terms.number(operator.apply(terms.value(left), terms.value(right)));
    }
    return switch (operator) {
      case EQUAL -> equal(left, right);
      case UNEQUAL -> not(equal(left, right));
      case LESS -> less(left, right);
      case GREATER -> less(right, left);
      case AT_MOST -> not(less(right, left));
      case AT_LEAST -> not(less(left, right));
      case PLUS -> sum(List.of(left, right));
      case TIMES -> terms.of(Kind.PRODUCT, left, right);
      case MINUS -> terms.of(Kind.MINUS, left, right);
      case DIVIDE, REMAINDER ->
          terms.of(
              operator == Operator.DIVIDE ? Kind.DIVIDE : Kind.REMAINDER,
              mayDivideByZero && !right.isConstant() ? 1 : 0,
              List.of(left, right));
      case IMPLIES, OR, AND -> throw new IllegalArgumentException(operator.sign() + " is lazy");
    };
  }

  Term sum(List<Term> operands) {
    List<Term> flat = new ArrayList<>();
    long constant = 0;
    for (Term operand : operands) {
      for (Term part : operand.kind() == Kind.SUM ? operand.operands() : List.of(operand)) {
        if (part.kind() == Kind.NUMBER) {
          constant += part.value();
        } else {
          flat.add(part);
        }
      }
    }
    if (constant != 0 || flat.isEmpty()) {
      flat.add(terms.number(constant));
    }
    return flat.size() == 1 ? flat.get(0) : strict(Kind.SUM, 0, flat);
  }

  /** What depends on one value, as the result for each; values with one result share a case. */
  Term cases(Term subject, Sort sort, UnaryOperator<Term> result) {
    if (subject.isConstant()) {
      return result.apply(subject);
    }
    Map<Term, List<Term>> cases = new LinkedHashMap<>();
    long size = sort.domain().size();
    for (long place = 0; place < size + (subject.canFail() ? 1 : 0); place++) {
      Term value = place == size ? fail : terms.constant(sort, sort.domain().value(place));
      cases.computeIfAbsent(result.apply(value), unseen -> new ArrayList<>()).add(value);
    }
    if (cases.size() == 1) {
      return cases.keySet().iterator().next();
    }
    List<Term> all = new ArrayList<>();
    cases.forEach((outcome, values) -> all.add(terms.of(Kind.CASE, outcome, terms.bag(values))));
    return terms.of(Kind.SWITCH, subject, terms.bag(all));
  }

  private Term equal(Term left, Term right) {
    return left.equals(right) && !left.canFail() ? yes : terms.of(Kind.EQUAL, left, right);
  }

  /** A constant goes to the right. */
  private Term less(Term left, Term right) {
    return left.isConstant()
        ? not(terms.of(Kind.LESS, right, terms.number(left.value() + 1)))
        : terms.of(Kind.LESS, left, right);
  }
}
