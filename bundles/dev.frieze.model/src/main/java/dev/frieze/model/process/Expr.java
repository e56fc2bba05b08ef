package dev.frieze.model.process;

import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A well-typed expression. Only a {@link Fit}, a {@link Member} and a division can fail by
 * themselves: every index is within its type, and every operand that needs a value has one.
 */
public sealed interface Expr {
  Type type();

  SourceRange range();

  /** The expressions directly inside this one, in the order of evaluation. */
  default List<Expr> operands() {
    return List.of();
  }

  /** This expression and all inside it, outermost first. */
  default Stream<Expr> walk() {
    List<Expr> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).operands());
    }
    return all.stream();
  }

  /** A number, a truth value, a literal, or none. */
  record Constant(long value, Type type, SourceRange range) implements Expr {}

  /** The value of a parameter. */
  record Param(Parameter parameter, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return Type.Whole.TYPE;
    }
  }

  /** The value of a binder. */
  record Bound(Binder binder, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return binder.type();
    }
  }

  /** One cell of a variable. The operands are its indices, the owner among them. */
  record Read(Variable variable, List<Expr> operands, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return variable.type();
    }
  }

  /** {@code len(c)}. The operands are the channel's indices. */
  record Length(Channel channel, List<Expr> operands, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return Type.Whole.TYPE;
    }
  }

  /** One field of {@code head(c)}, or none. The operands are the channel's indices. */
  record Head(Channel channel, List<Expr> operands, int field, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return new Type.Maybe(channel.fields().get(field).present());
    }
  }

  /** Negation. */
  record Not(Expr operand, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return Type.Bool.TYPE;
    }

    @Override
    public List<Expr> operands() {
      return List.of(operand);
    }
  }

  /** Two operands and an operator. */
  record Binary(Operator operator, Expr left, Expr right, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return operator.isArithmetic() ? Type.Whole.TYPE : Type.Bool.TYPE;
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }
  }

  /** One of two values. The other is not evaluated. */
  record Conditional(Expr condition, Expr then, Expr otherwise, Type type, SourceRange range)
      implements Expr {
    @Override
    public List<Expr> operands() {
      return List.of(condition, then, otherwise);
    }
  }

  /** What a {@link Quantified} makes of the number of values that meet its body. */
  enum Quantifier {
    FORALL,
    EXISTS,
    COUNT
  }

  /** It fails if its body does for any value, so that the order of processes cannot matter. */
  record Quantified(Quantifier quantifier, Binder binder, Expr body, SourceRange range)
      implements Expr {
    @Override
    public Type type() {
      return quantifier == Quantifier.COUNT ? Type.Whole.TYPE : Type.Bool.TYPE;
    }

    @Override
    public List<Expr> operands() {
      return List.of(body);
    }
  }

  /** {@code index(p)}. */
  record Index(Expr process, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return Type.Whole.TYPE;
    }

    @Override
    public List<Expr> operands() {
      return List.of(process);
    }
  }

  /** {@code F[E]}. It fails where the family has no such member. */
  record Member(Family family, Expr index, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return new Type.Id(family);
    }

    @Override
    public List<Expr> operands() {
      return List.of(index);
    }
  }

  /** {@code succ(p)} with a step of 1, {@code pred(p)} with -1. */
  record Neighbour(Expr process, int step, SourceRange range) implements Expr {
    @Override
    public Type type() {
      return process.type();
    }

    @Override
    public List<Expr> operands() {
      return List.of(process);
    }
  }

  /** The operand's value, or a failure where that is not of the type: none, or out of range. */
  record Fit(Expr operand, Type type, SourceRange range) implements Expr {
    @Override
    public List<Expr> operands() {
      return List.of(operand);
    }
  }

  /** Whether every rule is disabled. A rule that fails is not. It occurs in no rule. */
  record Deadlocked(SourceRange range) implements Expr {
    @Override
    public Type type() {
      return Type.Bool.TYPE;
    }
  }
}
