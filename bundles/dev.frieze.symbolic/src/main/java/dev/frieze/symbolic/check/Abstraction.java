package dev.frieze.symbolic.check;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.State;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A program that is bisimilar to a model, and the way between the two. Claims, counterexamples and
 * the values of binders are in the model's terms.
 */
public interface Abstraction {
  Instance model();

  Instance program();

  /**
   * The program's states that stand for none of the model's: those on the way to an initial state,
   * and those in the midst of a step. No rule is enabled both there and elsewhere.
   */
  Expr busy();

  /**
   * The states that the program should never reach; one of them ends a search with {@link
   * Outgrown}.
   */
  Expr outgrown();

  /** A condition of the model, as one of the program. */
  Expr translate(Expr condition);

  /** The same for a formula. The result is right in the states that are not busy. */
  Formula translate(Formula formula);

  /**
   * For a binder whose value the program tracks in its state, the rules that choose another value.
   * They are no steps.
   */
  Optional<List<Rule>> rebinding(Binder binder);

  /** Whether a move of the program begins a fair rule, by the process that its self is bound to. */
  boolean takes(Move move, Rule rule, Map<Binder, Long> bound);

  /** The state of the program that stands for one of the model. */
  State abstracted(State state, Map<Binder, Long> bound);

  /** An initial state of the model, for which one of the program stands. */
  State start(State abstracted);

  /** Moves of the model that between them do all that any can, up to what the program forgets. */
  Stream<Move> moves(State state, Map<Binder, Long> bound);

  /** For two states that the program does not tell apart, what a move of one is in the other. */
  UnaryOperator<Move> matching(State from, State to, Map<Binder, Long> bound);
}
