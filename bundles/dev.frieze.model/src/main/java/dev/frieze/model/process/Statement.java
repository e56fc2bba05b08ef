package dev.frieze.model.process;

import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A part of a rule's body. The first statement that fails or is blocked ends the rule. */
public sealed interface Statement {
  SourceRange range();

  /** The expressions directly in this statement. */
  List<Expr> operands();

  /** This statement and all inside it. */
  default Stream<Statement> walk() {
    return Stream.of(this);
  }

  /** Evaluates the target's indices, then the value, which is of the target's type. */
  record Assign(Expr.Read target, Expr value, SourceRange range) implements Statement {
    @Override
    public List<Expr> operands() {
      return List.of(target, value);
    }
  }

  /** One of two blocks. */
  record If(Expr condition, List<Statement> then, List<Statement> otherwise, SourceRange range)
      implements Statement {
    @Override
    public List<Expr> operands() {
      return List.of(condition);
    }

    @Override
    public Stream<Statement> walk() {
      return Stream.concat(
          Stream.of(this),
          Stream.concat(then.stream(), otherwise.stream()).flatMap(Statement::walk));
    }
  }

  /** Evaluates the indices, is blocked by a full queue, and only then evaluates the message. */
  record Send(Channel channel, List<Expr> indices, List<Expr> message, SourceRange range)
      implements Statement {
    @Override
    public List<Expr> operands() {
      return Stream.concat(indices.stream(), message.stream()).toList();
    }
  }

  /**
   * Evaluates the indices, is blocked by an empty queue, matches the head's fields from the left,
   * and then removes the head.
   */
  record Receive(Channel channel, List<Expr> indices, List<Field> fields, SourceRange range)
      implements Statement {
    @Override
    public List<Expr> operands() {
      return Stream.concat(
              indices.stream(), fields.stream().flatMap(field -> field.equal().stream()))
          .toList();
    }
  }

  /**
   * What a receive asks of one field. With neither part, it is {@code _}.
   *
   * @param equal a value that the field must have; it may be outside the field's type
   * @param binder a name for the field, in scope for the rest of the enclosing block
   */
  record Field(Optional<Expr> equal, Optional<Binder> binder) {}

  /**
   * Runs the body for every value, each from the state before. It fails if any body does; else it
   * is blocked if any is; else it fails if two write different values to one cell, or two send to
   * or receive from one queue.
   */
  record Each(Binder binder, List<Statement> body, SourceRange range) implements Statement {
    @Override
    public List<Expr> operands() {
      return List.of();
    }

    @Override
    public Stream<Statement> walk() {
      return Stream.concat(Stream.of(this), body.stream().flatMap(Statement::walk));
    }
  }

  /** Fails where the condition is false. */
  record Assert(Expr condition, SourceRange range) implements Statement {
    @Override
    public List<Expr> operands() {
      return List.of(condition);
    }
  }
}
