package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The ways in which a piece of a rule can go, by what only the running program knows. Each leaf has
 * what the translator knows on that way.
 */
sealed interface Tree<T> {
  /** The end of a way. */
  record Leaf<T>(T value) implements Tree<T> {}

  /** A condition of the program, and the ways on. */
  record Fork<T>(Expr condition, Tree<T> then, Tree<T> otherwise) implements Tree<T> {}

  /** Statements of the program, and the ways after them. */
  record After<T>(List<Statement> statements, Tree<T> rest) implements Tree<T> {}

  /** The rule fails here, or else is blocked. */
  record Stop<T>(boolean fails) implements Tree<T> {}

  static <T> Tree<T> of(T value) {
    return new Leaf<>(value);
  }

  static <T> Tree<T> failed() {
    return new Stop<>(true);
  }

  static <T> Tree<T> blocked() {
    return new Stop<>(false);
  }

  static <T> Tree<T> fork(Expr condition, Supplier<Tree<T>> then, Supplier<Tree<T>> otherwise) {
    if (condition instanceof Expr.Constant constant) {
      return constant.value() != 0 ? then.get() : otherwise.get();
    }
    return Forms.isFailure(condition)
        ? failed()
        : new Fork<>(condition, then.get(), otherwise.get());
  }

  /** The first case whose test holds, or else the last. */
  static <T> Tree<T> among(List<T> cases, Function<T, Expr> test) {
    return among(cases.subList(0, cases.size() - 1), test, of(cases.get(cases.size() - 1)));
  }

  static <T> Tree<T> among(List<T> cases, Function<T, Expr> test, Tree<T> otherwise) {
    Tree<T> tree = otherwise;
    for (int i = cases.size() - 1; i >= 0; i--) {
      T value = cases.get(i);
      Tree<T> rest = tree;
      tree = fork(test.apply(value), () -> of(value), () -> rest);
    }
    return tree;
  }

  static <T> Tree<T> after(List<Statement> statements, Tree<T> rest) {
    return statements.isEmpty() ? rest : new After<>(statements, rest);
  }

  /** Goes on from each leaf. */
  default <R> Tree<R> then(Function<T, Tree<R>> next) {
    if (this instanceof Leaf<T> leaf) {
      return next.apply(leaf.value);
    }
    if (this instanceof Fork<T> fork) {
      return new Fork<>(fork.condition, fork.then.then(next), fork.otherwise.then(next));
    }
    if (this instanceof After<T> after) {
      return new After<>(after.statements, after.rest.then(next));
    }
    return new Stop<>(((Stop<T>) this).fails);
  }

  default <R> Tree<R> map(Function<T, R> change) {
    return then(value -> of(change.apply(value)));
  }

  default Stream<T> leaves() {
    List<T> leaves = new ArrayList<>();
    map(leaves::add);
    return leaves.stream();
  }

  /** The forks alone, and only those that change the outcome. Where it stops, a stand-in. */
  default Tree<T> outcomes(T stopped) {
    if (this instanceof Fork<T> fork) {
      Tree<T> then = fork.then.outcomes(stopped);
      Tree<T> otherwise = fork.otherwise.outcomes(stopped);
      return then instanceof Leaf && then.equals(otherwise)
          ? then
          : new Fork<>(fork.condition, then, otherwise);
    }
    if (this instanceof After<T> after) {
      return after.rest.outcomes(stopped);
    }
    return this instanceof Stop ? of(stopped) : this;
  }

  /** For a tree without statements, which is never blocked. */
  default Expr expression(Type type, Function<T, Expr> value) {
    if (this instanceof Fork<T> fork) {
      return Forms.choose(
          fork.condition,
          fork.then.expression(type, value),
          fork.otherwise.expression(type, value),
          type);
    }
    return this instanceof Leaf<T> leaf ? value.apply(leaf.value) : Forms.failure(type);
  }

  /** The code that goes these ways, given a statement that is always blocked. */
  default List<Statement> statements(Supplier<Statement> blocking) {
    if (this instanceof Fork<T> fork) {
      return Forms.branch(
          fork.condition, fork.then.statements(blocking), fork.otherwise.statements(blocking));
    }
    if (this instanceof After<T> after) {
      List<Statement> all = new ArrayList<>(after.statements);
      all.addAll(after.rest.statements(blocking));
      return all;
    }
    if (this instanceof Stop<T> stop) {
      return List.of(
          stop.fails ? new Statement.Assert(Forms.FALSE, Forms.NOWHERE) : blocking.get());
    }
    return List.of();
  }
}
