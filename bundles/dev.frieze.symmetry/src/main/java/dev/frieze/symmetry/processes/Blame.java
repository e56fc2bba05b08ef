package dev.frieze.symmetry.processes;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Failure;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Statement;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the expression at which a step and its image part ways, by running both. */
final class Blame {
  private final Breach breach;
  private final Interpreter interpreter;
  private final List<Suspect> suspects;

  private Blame(Breach breach, List<Suspect> suspects) {
    this.breach = breach;
    this.interpreter = new Interpreter(breach.instance());
    this.suspects = suspects;
  }

  /** One of the suspects in the step's rule. */
  static Optional<Suspect> of(Breach breach, List<Suspect> suspects) {
    Blame blame = new Blame(breach, suspects);
    Rule rule = breach.move().rule();
    return blame
        .within(rule.guard(), rule.binders(), breach.move().values())
        .or(blame::inBody)
        .or(() -> suspects.stream().findFirst());
  }

  /** Descends along the operands whose values differ. */
  private Optional<Suspect> within(Expr expression, List<Binder> binders, List<Long> values) {
    Points points = breach.points();
    List<Long> renamed =
        points.rename(breach.renaming(), binders.stream().map(Binder::type).toList(), values);
    if (value(expression, breach.source(), binders, values)
        .map(value -> points.rename(breach.renaming(), expression.type(), value))
        .equals(value(expression, breach.image(breach.source()), binders, renamed))) {
      return Optional.empty();
    }
    Optional<Suspect> own = suspectAmong(Stream.of(expression));
    if (own.isPresent()) {
      return own;
    }
    Stream<Optional<Suspect>> inner =
        expression instanceof Expr.Quantified quantified
            ? breach
                .instance()
                .domain(quantified.binder().type())
                .values()
                .mapToObj(
                    value ->
                        within(
                            quantified.body(),
                            with(binders, quantified.binder()),
                            with(values, value)))
            : expression.operands().stream().map(operand -> within(operand, binders, values));
    return inner.flatMap(Optional::stream).findFirst();
  }

  /** In the first statement after which the two states are no longer each other's image. */
  private Optional<Suspect> inBody() {
    List<Statement> body = breach.move().rule().body();
    return IntStream.range(0, body.size())
        .filter(last -> !agreeAfter(body.subList(0, last + 1)))
        .limit(1)
        .mapToObj(last -> body.get(last).walk().flatMap(statement -> statement.operands().stream()))
        .flatMap(operands -> suspectAmong(operands.flatMap(Expr::walk)).stream())
        .findFirst();
  }

  private boolean agreeAfter(List<Statement> statements) {
    Rule rule = breach.move().rule();
    Rule cut =
        new Rule(
            rule.name(),
            rule.family(),
            rule.self(),
            rule.parameters(),
            rule.guard(),
            rule.event(),
            statements,
            rule.fair(),
            rule.range());
    Move move = new Move(cut, breach.move().values());
    return interpreter.fire(breach.source(), move) instanceof Interpreter.Taken taken
        && interpreter
            .fire(breach.image(breach.source()), breach.points().rename(breach.renaming(), move))
            .equals(new Interpreter.Taken(breach.image(taken.state())));
  }

  private Optional<Suspect> suspectAmong(Stream<Expr> expressions) {
    return expressions
        .flatMap(one -> suspects.stream().filter(suspect -> suspect.expression().equals(one)))
        .findFirst();
  }

  private Optional<Long> value(
      Expr expression, State state, List<Binder> binders, List<Long> values) {
    try {
      return Optional.of(interpreter.value(expression, state, binders, values));
    } catch (Failure failure) {
      return Optional.empty();
    }
  }

  private static <T> List<T> with(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
