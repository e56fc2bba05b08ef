package dev.frieze.model.process;

import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One atomic step of any member of a family, for any values of the parameters.
 *
 * @param event its letter among the system's events, unless the rule is silent
 * @param fair whether, for each member, the rule cannot stay enabled for ever without being taken
 */
public record Rule(
    String name,
    Family family,
    Binder self,
    List<Binder> parameters,
    Expr guard,
    OptionalInt event,
    List<Statement> body,
    boolean fair,
    SourceRange range) {

  /** "Family.rule". */
  public String fullName() {
    return family.name() + "." + name;
  }

  /** {@code self}, then the parameters. */
  public List<Binder> binders() {
    return Stream.concat(Stream.of(self), parameters.stream()).toList();
  }

  /** All statements, nested ones too. */
  public Stream<Statement> statements() {
    return body.stream().flatMap(Statement::walk);
  }

  /** The guard, and the outermost expressions of all statements. */
  public Stream<Expr> expressions() {
    return Stream.concat(
        Stream.of(guard), statements().flatMap(statement -> statement.operands().stream()));
  }
}
