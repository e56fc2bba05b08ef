package dev.frieze.model.process;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A formula of CTL. Paths are the fair ones, and a deadlocked state steps to itself. An atom that
 * fails in any reachable state, for any values of the binders, is a failure of the model.
 */
public sealed interface Formula {
  List<Formula> operands();

  /** This formula and all inside it. */
  default Stream<Formula> walk() {
    return Stream.concat(Stream.of(this), operands().stream().flatMap(Formula::walk));
  }

  default Stream<Expr> atoms() {
    return walk().filter(Atom.class::isInstance).map(atom -> ((Atom) atom).condition());
  }

  /** Visits each atom's condition, with the binders that are in scope there. */
  default void forEachAtom(BiConsumer<List<Binder>, Expr> visit) {
    if (this instanceof Atom atom) {
      visit.accept(List.of(), atom.condition());
    }
    List<Binder> own = this instanceof Quantified all ? List.of(all.binder()) : List.of();
    for (Formula operand : operands()) {
      operand.forEachAtom(
          (inner, atom) ->
              visit.accept(Stream.concat(own.stream(), inner.stream()).toList(), atom));
    }
  }

  /** Whether a formula speaks of all paths, operands or values, or of some. */
  enum Force {
    ALL,
    SOME
  }

  /** X, F and G. */
  enum Tense {
    NEXT,
    EVENTUALLY,
    ALWAYS
  }

  /** A largest part without temporal operators. Its truth does not depend on fairness. */
  record Atom(Expr condition) implements Formula {
    @Override
    public List<Formula> operands() {
      return List.of();
    }
  }

  /** Negation. */
  record Not(Formula body) implements Formula {
    @Override
    public List<Formula> operands() {
      return List.of(body);
    }
  }

  /** A conjunction or a disjunction. */
  record Junction(Force force, Formula left, Formula right) implements Formula {
    @Override
    public List<Formula> operands() {
      return List.of(left, right);
    }
  }

  /** {@code forall} or {@code exists}, round a temporal formula. */
  record Quantified(Force force, Binder binder, Formula body) implements Formula {
    @Override
    public List<Formula> operands() {
      return List.of(body);
    }
  }

  /** AX, AF, AG, EX, EF or EG. */
  record Temporal(Force force, Tense tense, Formula body) implements Formula {
    @Override
    public List<Formula> operands() {
      return List.of(body);
    }
  }

  /** {@code A[hold U goal]} or {@code E[hold U goal]}. */
  record Until(Force force, Formula hold, Formula goal) implements Formula {
    @Override
    public List<Formula> operands() {
      return List.of(hold, goal);
    }
  }
}
