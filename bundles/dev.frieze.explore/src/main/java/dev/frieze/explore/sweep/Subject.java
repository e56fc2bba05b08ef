package dev.frieze.explore.sweep;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.search.Lifting;
import dev.frieze.explore.search.Space;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instance that is compiled for sweeping: its quotient, its conditions and its measure. */
public final class Subject {
  private final Instance instance;
  private final Space<RuleCursor> space;
  private final int conditions;
  private @Nullable List<Tally> derived;

  /** The space's cursors observe what {@link #observed} makes of so many conditions. */
  public Subject(Instance instance, Space<RuleCursor> space, int conditions) {
    this.instance = instance;
    this.space = space;
    this.conditions = conditions;
  }

  /** The conditions, and then the parts of the system's measure. */
  public static List<Expr> observed(ProcessSystem system, List<Expr> conditions) {
    return Stream.concat(conditions.stream(), system.progress().stream()).toList();
  }

  public Instance instance() {
    return instance;
  }

  /** The measure that was derived, if a sweep has needed one. It may be constant. */
  public Optional<List<Tally>> derived() {
    return Optional.ofNullable(derived);
  }

  Space<RuleCursor> space() {
    return space;
  }

  int conditions() {
    return conditions;
  }

  /** With the events numbered as in an alphabet that has them all. */
  Successors successors(Alphabet events) {
    return new Successors(
        this, instance.system().rules().stream().mapToInt(rule -> event(rule, events)).toArray());
  }

  Successors successors() {
    return successors(instance.system().events());
  }

  /** The parts of the model's measure, or else of a derived one. */
  List<Measure.Part> progress(Budget budget) {
    int declared = instance.system().progress().size();
    if (declared > 0) {
      return IntStream.range(conditions, conditions + declared)
          .mapToObj(Measure::observed)
          .toList();
    }
    if (derived == null) {
      derived = Derivation.of(instance, successors(), budget);
    }
    return derived.stream().map(Tally::part).toList();
  }

  Measure measure(List<Measure.Part> parts) {
    return new Measure(space.cursors().get(), parts);
  }

  /** Takes the choices of a {@link Trail} again, beside the unreduced model, event for event. */
  Run run(long[] choices, Budget budget) {
    ProcessSystem system = instance.system();
    Successors successors = successors();
    RuleCursor cursor = space.cursors().get();
    Canon canon = space.quotient().canons().get();
    long[] representative = successors.start(choices[0]);
    int[] start = cursor.packing().unpack(representative);
    List<Move> moves = new ArrayList<>();
    int[] state = start;
    for (int i = 1; i < choices.length; i++) {
      budget.check();
      int choice = (int) choices[i];
      successors.expand(representative, 0);
      int width = representative.length;
      System.arraycopy(successors.targets(), choice * width, representative, 0, width);
      state =
          Lifting.step(
              cursor,
              state,
              rule ->
                  system.rules().get(rule).event().orElse(Successors.SILENT)
                          == successors.event(choice)
                      && Arrays.equals(canon.of(cursor), representative),
              rule -> moves.add(cursor.move(system.rules().get(rule))));
    }
    return Run.replay(instance, new State(start), moves);
  }

  int event(Rule rule, Alphabet events) {
    return rule.event().isEmpty()
        ? Successors.SILENT
        : events.letters().indexOf(instance.system().events().name(rule.event().getAsInt()));
  }
}
