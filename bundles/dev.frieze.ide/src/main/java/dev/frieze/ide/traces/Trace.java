package dev.frieze.ide.traces;

import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Evidence;
import dev.frieze.model.Action;
import dev.frieze.model.Budget;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A run as a table: a frame to a row.
 *
 * @param widths for each column, the characters of its longest value
 * @param loop for a lasso, the row that the last one repeats
 */
public record Trace(
    List<Column> columns, List<Frame> frames, List<Integer> widths, OptionalInt loop) {
  /** A word-level simulation is at the least length from this one on that has an initial word. */
  private static final int LENGTH = 4;

  private static final int LONGEST = 60;

  public static Trace of(Run run, Budget budget) {
    Lanes lanes = new Lanes(run.instance());
    Interpreter interpreter = new Interpreter(run.instance());
    ProcessFrame at = ProcessFrame.start(lanes, run.states().get(0));
    List<Frame> frames = new ArrayList<>(List.of(at));
    for (Move move : run.moves()) {
      budget.check();
      at = at.after(move, interpreter.fire(at.state(), move)).orElseThrow();
      frames.add(at);
    }
    return of(lanes.columns(), frames, run.loop());
  }

  public static Trace of(Evidence.Trace run, WordSystem system) {
    List<Frame> frames = new ArrayList<>();
    frames.add(new WordFrame(system, run.start(), Optional.empty()));
    for (Evidence.Step step : run.steps()) {
      Optional<Action> action =
          system.actions().stream().filter(it -> it.name().equals(step.action())).findFirst();
      frames.add(new WordFrame(system, step.word(), action));
    }
    return ofWords(frames);
  }

  /** One initial state, to simulate from. */
  public static Trace start(Instance instance, Budget budget) {
    return of(Run.replay(instance, instance.firstInitial(), List.of()), budget);
  }

  /** Gives nothing if there is no initial word of the length, or of any length that it tries. */
  public static Optional<Trace> start(WordSystem system, OptionalInt length, Budget budget) {
    return (length.isPresent() ? length.stream() : IntStream.rangeClosed(LENGTH, LONGEST))
        .mapToObj(letters -> WordFrame.starts(system, letters, 1, budget))
        .filter(starts -> !starts.isEmpty())
        .findFirst()
        .map(Trace::ofWords);
  }

  /** The rows before one, and then a frame. Where that is what follows already, the same trace. */
  public Trace with(int row, Frame frame) {
    if (row < frames.size() && frames.get(row).equals(frame)) {
      return this;
    }
    List<Frame> kept = Stream.concat(frames.stream().limit(row), Stream.of(frame)).toList();
    return new Trace(columns, kept, widened(widths, frame), OptionalInt.empty());
  }

  /** What a frame changes, such as "Client[0].pc = trying". */
  public String changes(Frame from, Frame to) {
    List<String> before = from.values();
    List<String> after = to.values();
    return IntStream.range(0, columns.size())
        .filter(column -> !before.get(column).equals(after.get(column)))
        .mapToObj(column -> columns.get(column).spell(to.actor()) + " = " + after.get(column))
        .collect(joining(", "));
  }

  private static Trace ofWords(List<Frame> frames) {
    List<Column> positions =
        IntStream.range(0, frames.get(0).values().size())
            .mapToObj(position -> new Column(String.valueOf(position + 1), ""))
            .toList();
    return of(positions, frames, OptionalInt.empty());
  }

  private static Trace of(List<Column> columns, List<Frame> frames, OptionalInt loop) {
    List<Integer> widths = Collections.nCopies(columns.size(), 0);
    for (Frame frame : frames) {
      widths = widened(widths, frame);
    }
    return new Trace(columns, List.copyOf(frames), widths, loop);
  }

  private static List<Integer> widened(List<Integer> widths, Frame frame) {
    List<String> values = frame.values();
    return IntStream.range(0, widths.size())
        .mapToObj(column -> Math.max(widths.get(column), values.get(column).length()))
        .toList();
  }
}
