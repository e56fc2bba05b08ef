package dev.frieze.model.process;

import java.util.List;
import java.util.stream.Stream;

/**
 * What an instance means, written to be read rather than to be fast. Every counterexample is
 * replayed here, and every engine is tested against it.
 */
public record Interpreter(Instance instance) {
  /** What comes of a move. */
  public sealed interface Outcome {}

  /** The guard is false, or a queue blocks. */
  public record Disabled() implements Outcome {}

  /** The move leads to a state. */
  public record Taken(State state) implements Outcome {}

  /** The move is a failure of the model. */
  public record Failed(Failure failure) implements Outcome {}

  /** By rule, then by process, then by arguments. */
  public Stream<Move> moves() {
    return instance.system().rules().stream().flatMap(this::moves);
  }

  public Stream<Move> moves(Rule rule) {
    return Domain.tuples(instance.domains(rule.binders())).map(values -> new Move(rule, values));
  }

  public Outcome fire(State state, Move move) {
    int[] codes = state.codes();
    Evaluation evaluation = evaluation(codes, move.rule().binders(), move.values());
    try {
      return evaluation.holds(move.rule().guard())
              && new Execution(instance, codes, evaluation).run(move.rule().body())
          ? new Taken(new State(codes))
          : new Disabled();
    } catch (Failure failure) {
      return new Failed(failure);
    }
  }

  public boolean isDeadlocked(State state) {
    return moves().allMatch(move -> fire(state, move) instanceof Disabled);
  }

  /** The value of an expression without free binders. Throws a {@link Failure} where it fails. */
  public long value(Expr expression, State state) {
    return value(expression, state, List.of(), List.of());
  }

  public long value(Expr expression, State state, List<Binder> binders, List<Long> values) {
    return evaluation(state.codes(), binders, values).value(expression);
  }

  private Evaluation evaluation(int[] codes, List<Binder> binders, List<Long> values) {
    Evaluation evaluation = new Evaluation(instance, codes, new long[4]);
    evaluation.bind(binders, values);
    return evaluation;
  }
}
