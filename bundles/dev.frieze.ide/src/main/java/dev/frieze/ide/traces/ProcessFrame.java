package dev.frieze.ide.traces;

import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Failure;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.State;
import dev.frieze.model.process.StateInvariant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A state of a process model. The {@link Interpreter} gives its steps. */
record ProcessFrame(Lanes lanes, State state, Optional<Move> move, Optional<String> failure)
    implements Frame {

  static ProcessFrame start(Lanes lanes, State state) {
    return new ProcessFrame(lanes, state, Optional.empty(), Optional.empty());
  }

  @Override
  public String step() {
    return move.map(Move::toString).orElse("start");
  }

  @Override
  public Optional<String> actor() {
    return move.map(Move::processName);
  }

  @Override
  public SourceRange range() {
    return move.map(taken -> taken.rule().range()).orElse(lanes.instance().system().range());
  }

  @Override
  public List<String> values() {
    return lanes.values(state);
  }

  @Override
  public List<String> broken() {
    return lanes.instance().system().claims(StateInvariant.class).stream()
        .filter(invariant -> !holds(invariant))
        .map(StateInvariant::name)
        .toList();
  }

  @Override
  public List<Frame> successors(int most, Budget budget) {
    Interpreter interpreter = new Interpreter(lanes.instance());
    return interpreter
        .moves()
        .filter(next -> failure.isEmpty())
        .<Frame>mapMulti(
            (next, frames) -> {
              budget.check();
              after(next, interpreter.fire(state, next)).ifPresent(frames);
            })
        .limit(most)
        .toList();
  }

  /** Each differs from this one in one cell. */
  @Override
  public List<Frame> otherStarts(int most, Budget budget) {
    Instance instance = lanes.instance();
    return IntStream.range(0, instance.cells())
        .boxed()
        .flatMap(
            cell ->
                instance
                    .initialCodes(cell)
                    .filter(code -> code != state.code(cell))
                    .mapToObj(code -> with(cell, code)))
        .limit(most)
        .toList();
  }

  Optional<ProcessFrame> after(Move next, Interpreter.Outcome outcome) {
    if (outcome instanceof Interpreter.Failed failed) {
      Optional<String> why = Optional.of(failed.failure().getMessage());
      return Optional.of(new ProcessFrame(lanes, state, Optional.of(next), why));
    }
    return outcome instanceof Interpreter.Taken taken
        ? Optional.of(new ProcessFrame(lanes, taken.state(), Optional.of(next), Optional.empty()))
        : Optional.empty();
  }

  private Frame with(int cell, int code) {
    int[] codes = state.codes();
    codes[cell] = code;
    return start(lanes, new State(codes));
  }

  private boolean holds(StateInvariant invariant) {
    try {
      return new Interpreter(lanes.instance()).value(invariant.condition(), state) != 0;
    } catch (Failure undefined) {
      return false;
    }
  }
}
