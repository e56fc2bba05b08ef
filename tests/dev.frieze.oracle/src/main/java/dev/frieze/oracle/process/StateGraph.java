package dev.frieze.oracle.process;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Failure;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.State;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The reachable states of an instance, numbered breadth first, and the steps between them. */
public final class StateGraph {
  /** A step to the state with some number. */
  public record Step(Move move, int target) {}

  private final Interpreter interpreter;
  private final List<State> states = new ArrayList<>();
  private final Map<State, Integer> numbers = new HashMap<>();
  private final List<Integer> depths = new ArrayList<>();
  private final List<List<Step>> steps = new ArrayList<>();
  private final BitSet failing = new BitSet();

  private StateGraph(Instance instance) {
    interpreter = new Interpreter(instance);
  }

  public static StateGraph of(Instance instance) {
    return within(instance, Integer.MAX_VALUE).orElseThrow();
  }

  /** Nothing if there are more states than the limit. A move that fails is no step. */
  public static Optional<StateGraph> within(Instance instance, int limit) {
    if (IntStream.range(0, instance.cells())
            .mapToDouble(cell -> instance.initialCodes(cell).count())
            .reduce(1, (a, b) -> a * b)
        > limit) {
      return Optional.empty();
    }
    StateGraph graph = new StateGraph(instance);
    AllStates.initial(instance).forEach(state -> graph.number(state, 0));
    List<Move> moves = graph.interpreter.moves().toList();
    while (graph.steps.size() < graph.size() && graph.size() <= limit) {
      graph.expand(graph.steps.size(), moves);
    }
    return graph.size() <= limit ? Optional.of(graph) : Optional.empty();
  }

  public Instance instance() {
    return interpreter.instance();
  }

  public int size() {
    return states.size();
  }

  public List<State> states() {
    return Collections.unmodifiableList(states);
  }

  /** The number of a state, if it is reachable. */
  public Optional<Integer> numberOf(State state) {
    return Optional.ofNullable(numbers.get(state));
  }

  /** The length of a shortest run to a state; 0 for the initial ones. */
  public int depth(int state) {
    return depths.get(state);
  }

  public List<Step> steps(int state) {
    return steps.get(state);
  }

  /** How many pairs of a state and a move are steps. */
  public long transitions() {
    return steps.stream().mapToLong(List::size).sum();
  }

  public boolean isDeadlocked(int state) {
    return steps(state).isEmpty() && !failing.get(state);
  }

  /** The length of a shortest run to a deadlock. */
  public OptionalInt deadlock() {
    return nearest(this::isDeadlocked);
  }

  /** The depth of the nearest state in which a move fails; the failing run has one move more. */
  public OptionalInt failingMove() {
    return nearest(failing::get);
  }

  /** The depth of the nearest state in which evaluating a condition fails. */
  public OptionalInt failure(Expr condition) {
    return nearest(state -> value(condition, state).isEmpty());
  }

  /**
   * The length of a shortest run that shows a failure: of a move, an invariant, an atom of a
   * property or, where there is a property, a condition of fairness.
   */
  public OptionalInt failure() {
    ProcessSystem system = instance().system();
    List<OptionalInt> lengths = new ArrayList<>();
    BiConsumer<List<Binder>, Expr> evaluate =
        (binders, condition) ->
            Domain.tuples(instance().domains(binders))
                .forEach(
                    values ->
                        lengths.add(
                            nearest(state -> value(condition, state, binders, values).isEmpty())));
    system
        .claims(StateInvariant.class)
        .forEach(claim -> evaluate.accept(List.of(), claim.condition()));
    List<TemporalProperty> properties = system.claims(TemporalProperty.class);
    properties.forEach(property -> property.formula().forEachAtom(evaluate));
    if (!properties.isEmpty()) {
      system.fairness().forEach(fair -> evaluate.accept(fair.binders(), fair.condition()));
    }
    return IntStream.concat(
            failingMove().stream().map(depth -> depth + 1),
            lengths.stream().flatMapToInt(OptionalInt::stream))
        .min();
  }

  /** The depth of the nearest state in which an invariant is false. To fail is not to be false. */
  public OptionalInt violation(StateInvariant invariant) {
    return nearest(state -> value(invariant.condition(), state).equals(OptionalLong.of(0)));
  }

  /** The value of an expression in a state, unless it fails there. */
  public OptionalLong value(Expr expression, int state) {
    return value(expression, state, List.of(), List.of());
  }

  private OptionalLong value(Expr expression, int state, List<Binder> binders, List<Long> values) {
    try {
      return OptionalLong.of(interpreter.value(expression, states.get(state), binders, values));
    } catch (Failure failure) {
      return OptionalLong.empty();
    }
  }

  /** The least depth of the states that pass a test. */
  public OptionalInt nearest(IntPredicate wanted) {
    return IntStream.range(0, size()).filter(wanted).map(this::depth).findFirst();
  }

  private void expand(int source, List<Move> moves) {
    List<Step> out = new ArrayList<>();
    for (Move move : moves) {
      Interpreter.Outcome outcome = interpreter.fire(states.get(source), move);
      if (outcome instanceof Interpreter.Taken taken) {
        out.add(new Step(move, number(taken.state(), depth(source) + 1)));
      } else if (outcome instanceof Interpreter.Failed) {
        failing.set(source);
      }
    }
    steps.add(List.copyOf(out));
  }

  private int number(State state, int depth) {
    return numbers.computeIfAbsent(
        state,
        fresh -> {
          states.add(fresh);
          depths.add(depth);
          return states.size() - 1;
        });
  }
}
