package dev.frieze.symbolic.check;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A model as its own program: plain BDDs. */
public record Unreduced(Instance model) implements Abstraction {
  @Override
  public Instance program() {
    return model;
  }

  @Override
  public Expr busy() {
    return new Expr.Constant(0, Type.Bool.TYPE, model.system().range());
  }

  @Override
  public Expr outgrown() {
    return busy();
  }

  @Override
  public Expr translate(Expr condition) {
    return condition;
  }

  @Override
  public Formula translate(Formula formula) {
    return formula;
  }

  @Override
  public Optional<List<Rule>> rebinding(Binder binder) {
    return Optional.empty();
  }

  @Override
  public boolean takes(Move move, Rule rule, Map<Binder, Long> bound) {
    return move.values().get(0).equals(bound.get(rule.self()))
        && move.rule().fullName().equals(rule.fullName());
  }

  @Override
  public State abstracted(State state, Map<Binder, Long> bound) {
    return state;
  }

  @Override
  public State start(State abstracted) {
    return abstracted;
  }

  @Override
  public Stream<Move> moves(State state, Map<Binder, Long> bound) {
    return new Interpreter(model).moves();
  }

  @Override
  public UnaryOperator<Move> matching(State from, State to, Map<Binder, Long> bound) {
    return UnaryOperator.identity();
  }
}
