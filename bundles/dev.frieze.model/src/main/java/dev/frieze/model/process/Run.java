package dev.frieze.model.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A run of the unreduced model from an initial state. It can be made only by replaying it. */
public final class Run {
  private final Instance instance;
  private final List<State> states;
  private final List<Move> moves;
  private final OptionalInt loop;
  private final Optional<Failure> failure;

  private Run(
      Instance instance,
      List<State> states,
      List<Move> moves,
      OptionalInt loop,
      Optional<Failure> failure) {
    this.instance = instance;
    this.states = List.copyOf(states);
    this.moves = List.copyOf(moves);
    this.loop = loop;
    this.failure = failure;
  }

  /**
   * Takes the moves in turn. Only the last may fail.
   *
   * @throws IllegalStateException if they are no run, which is a fault of the engine that found
   *     them
   */
  public static Run replay(Instance instance, State start, List<Move> moves) {
    confirm(instance.isInitial(start), "does not start in an initial state");
    List<State> states = new ArrayList<>(List.of(start));
    Optional<Failure> failure = Optional.empty();
    for (Move move : moves) {
      Interpreter.Outcome outcome =
          new Interpreter(instance).fire(states.get(states.size() - 1), move);
      confirm(
          failure.isEmpty() && !(outcome instanceof Interpreter.Disabled), "cannot take its step");
      if (outcome instanceof Interpreter.Taken taken) {
        states.add(taken.state());
      } else {
        failure = Optional.of(((Interpreter.Failed) outcome).failure());
      }
    }
    return new Run(instance, states, moves, OptionalInt.empty(), failure);
  }

  /**
   * The lasso that returns to the state after so many moves; after all of them, it is a deadlock.
   */
  public Run loopingTo(int step) {
    confirm(
        failure.isEmpty()
            && last().equals(states.get(step))
            && (step < moves.size() || new Interpreter(instance).isDeadlocked(last())),
        "does not close its loop");
    return new Run(instance, states, moves, OptionalInt.of(step), failure);
  }

  /** The same run, which ends where evaluating a claim fails. */
  public Run failingWith(Failure cause) {
    return new Run(instance, states, moves, loop, Optional.of(cause));
  }

  /**
   * This run to a state in which something fails: one of the expressions, or else one more move.
   */
  public Run extendedToFailure(List<Expr> observed) {
    Interpreter interpreter = new Interpreter(instance);
    try {
      observed.forEach(expression -> interpreter.value(expression, last()));
    } catch (Failure cause) {
      return failingWith(cause);
    }
    Optional<Move> failing =
        interpreter
            .moves()
            .filter(move -> interpreter.fire(last(), move) instanceof Interpreter.Failed)
            .findFirst();
    confirm(failing.isPresent(), "ends in no failure");
    return replay(
        instance, states.get(0), Stream.concat(moves.stream(), failing.stream()).toList());
  }

  /** Stops a wrong counterexample from being shown. */
  public static void confirm(boolean right, String otherwise) {
    if (!right) {
      throw new IllegalStateException("a counterexample " + otherwise);
    }
  }

  public Instance instance() {
    return instance;
  }

  /** The start, and the state after each move that does not fail. */
  public List<State> states() {
    return states;
  }

  public State last() {
    return states.get(states.size() - 1);
  }

  public List<Move> moves() {
    return moves;
  }

  /** For a lasso, the place among the states that the last one repeats. */
  public OptionalInt loop() {
    return loop;
  }

  public Optional<Failure> failure() {
    return failure;
  }
}
