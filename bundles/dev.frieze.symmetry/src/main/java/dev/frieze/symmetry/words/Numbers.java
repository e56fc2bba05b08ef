package dev.frieze.symmetry.words;

import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.Operator;
import dev.frieze.symmetry.words.logic.Term;
import dev.frieze.symmetry.words.logic.Terms;
import java.util.NavigableSet;
import java.util.function.Predicate;

/**
 * Arithmetic on counts and indices. A finite automaton can count up to a constant, or round a
 * modulus. It cannot set one count against another, so a sum is settled only if no word gives it
 * weights of both signs: {@code count(…) == n - 1} passes, and a majority does not.
 */
final class Numbers {
  /** How far an automaton is made to count. */
  static final int LARGEST = 1000;

  private final Terms terms;
  private final Positions positions;
  private final Predicate<Term> possible;

  /** The test tells whether some valid word and positions meet a condition. */
  Numbers(Terms terms, Positions positions, Predicate<Term> possible) {
    this.terms = terms;
    this.positions = positions;
    this.possible = possible;
  }

  Value of(Term term) {
    return new Value(term, terms.of(0));
  }

  Value sum(Term weight) {
    return new Value(terms.of(0), weight);
  }

  Value choose(Term condition, Value then, Value otherwise) {
    return new Value(
        terms.choose(condition, then.term(), otherwise.term()),
        terms.choose(condition, then.weight(), otherwise.weight()));
  }

  /** Any operator but the logical ones. A division by zero gives 0. */
  Value apply(Operator operator, Value left, Value right, SourceRange range) {
    if (left.isBounded() && right.isBounded()) {
      return of(apply(operator, left.term(), right.term()));
    }
    return switch (operator) {
      case PLUS, MINUS ->
          new Value(
              apply(operator, left.term(), right.term()),
              apply(operator, left.weight(), right.weight()));
      case TIMES -> left.isBounded() ? times(right, left, range) : times(left, right, range);
      case REMAINDER ->
          right.isBounded() ? residue(left, right, range) : wrapped(left, right, range);
      case DIVIDE -> throw new Irregular(range, "this divides a number that grows with the size");
      default -> of(compare(operator, left, right, range));
    };
  }

  /** A term that is the number between two bounds, and is on the right side of them elsewhere. */
  Term settle(Value number, long least, long most, SourceRange range) {
    if (number.isBounded()) {
      return number.term();
    }
    NavigableSet<Long> bases = present(number.term()).values();
    Term up = terms.map(number.weight(), weight -> Math.max(0, weight));
    Term down = terms.map(number.weight(), weight -> Math.max(0, -weight));
    if (possible.test(terms.and(isSomewhere(up), isSomewhere(down)))) {
      throw new Irregular(
          range, "this sets one count or index against another, which no finite automaton can");
    }
    return terms.apply(
        number.term(),
        apply(
            Operator.MINUS,
            counted(up, most - bases.first(), range),
            counted(down, bases.last() - least, range)),
        (base, sum) -> base == Domain.NONE ? base : base + sum);
  }

  /** The same term, with 0 for none. */
  Term present(Term term) {
    return terms.map(term, value -> value == Domain.NONE ? 0 : value);
  }

  private Term compare(Operator operator, Value left, Value right, SourceRange range) {
    Value difference =
        apply(
            Operator.MINUS,
            new Value(present(left.term()), left.weight()),
            new Value(present(right.term()), right.weight()),
            range);
    return terms.choose(
        terms.or(terms.equal(left.term(), Domain.NONE), terms.equal(right.term(), Domain.NONE)),
        apply(operator, left.term(), right.term()),
        apply(operator, settle(difference, 0, 0, range), terms.of(0)));
  }

  private Value times(Value growing, Value factor, SourceRange range) {
    if (!factor.isBounded()) {
      throw new Irregular(range, "this multiplies two numbers that grow with the size");
    }
    return new Value(
        apply(Operator.TIMES, growing.term(), factor.term()),
        apply(Operator.TIMES, growing.weight(), factor.term()));
  }

  private Value residue(Value number, Value modulus, SourceRange range) {
    Term sum =
        terms.select(
            modulus.term(),
            divisor ->
                terms.remainder(
                    Positions.HERE,
                    number.weight(),
                    limited(Math.max(1, Math.abs(divisor)), range)));
    return of(apply(Operator.REMAINDER, apply(Operator.PLUS, number.term(), sum), modulus.term()));
  }

  /** Such as {@code (index(p) + 1) % n}, which goes round at most once. */
  private Value wrapped(Value number, Value modulus, SourceRange range) {
    Value zero = of(terms.of(0));
    Value rest =
        choose(
            compare(Operator.LESS, number, zero, range),
            apply(Operator.PLUS, number, modulus, range),
            choose(
                compare(Operator.LESS, number, modulus, range),
                number,
                apply(Operator.MINUS, number, modulus, range)));
    if (possible.test(
        terms.or(
            compare(Operator.LESS, rest, zero, range),
            compare(Operator.AT_LEAST, rest, modulus, range)))) {
      throw new Irregular(range, "this can wrap more than once round a number that grows");
    }
    return rest;
  }

  private Term isSomewhere(Term weight) {
    return positions.somewhere(terms.map(weight, Long::signum));
  }

  /** The sum, exact up to one past a distance. */
  private Term counted(Term weight, long distance, SourceRange range) {
    return weight.is(0)
        ? weight
        : terms.sum(Positions.HERE, weight, limited(Math.max(0, distance), range) + 1);
  }

  private static int limited(long count, SourceRange range) {
    if (count > LARGEST) {
      throw new Irregular(range, "this needs an automaton that counts past " + LARGEST);
    }
    return (int) count;
  }

  private Term apply(Operator operator, Term left, Term right) {
    return terms.apply(
        left,
        right,
        (one, other) -> operator.divides() && other == 0 ? 0 : operator.apply(one, other));
  }
}
