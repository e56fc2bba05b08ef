package dev.frieze.symbolic.check;

import dev.frieze.model.Budget;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Diagrams;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A run of the model in the making. It lifts a path of the program by trying the model's own moves,
 * so it needs to know nothing of how the rules were translated.
 */
final class Walk {
  private final Abstraction abstraction;
  private final Transitions transitions;
  private final Interpreter interpreter;
  private final Budget budget;
  private final List<State> states = new ArrayList<>();
  private final List<Move> moves = new ArrayList<>();

  /** Starts in a state of the model for which an initial one of the program stands. */
  Walk(Abstraction abstraction, Transitions transitions, BitSet start, Budget budget) {
    this.abstraction = abstraction;
    this.transitions = transitions;
    this.interpreter = new Interpreter(abstraction.model());
    this.budget = budget;
    states.add(abstraction.start(transitions.encoding().decode(start)));
  }

  boolean meets(Expr condition, State state, Map<Binder, Long> bound) {
    return interpreter.value(
            condition, state, List.copyOf(bound.keySet()), List.copyOf(bound.values()))
        != 0;
  }

  List<State> states() {
    return states;
  }

  List<Move> moves() {
    return moves;
  }

  State last() {
    return states.get(states.size() - 1);
  }

  /** Where the program is. */
  BitSet here(Map<Binder, Long> bound) {
    return abstracted(last(), bound);
  }

  boolean isDeadlocked() {
    return !transitions.deadlockedAmong(transitions.diagrams().point(here(Map.of()))).isEmpty();
  }

  /** Follows a path of the program that starts here. */
  void follow(List<BitSet> path, Map<Binder, Long> bound) {
    for (BitSet next : path.subList(1, path.size())) {
      step(move -> true, next::equals, bound);
    }
  }

  /** Goes to the nearest state of a goal, through some others; failing that, as far as it can. */
  boolean goTo(Bdd goal, Bdd through, Map<Binder, Long> bound) {
    Diagrams diagrams = transitions.diagrams();
    int mark = diagrams.mark();
    Layers layers = new Layers(transitions, diagrams.point(here(bound)), through);
    boolean reached = layers.reach(goal);
    follow(layers.pathTo(reached ? goal : diagrams.one()), bound);
    layers.drop();
    diagrams.release(mark);
    return reached;
  }

  /** Takes one of some moves that leads to a wanted state. */
  void step(Predicate<Move> allowed, Predicate<BitSet> wanted, Map<Binder, Long> bound) {
    State state = last();
    Optional<Move> found =
        abstraction
            .moves(state, bound)
            .filter(allowed)
            .filter(
                move ->
                    fire(state, move) instanceof Interpreter.Taken taken
                        && wanted.test(abstracted(taken.state(), bound)))
            .findFirst();
    Run.confirm(found.isPresent(), "has a step that the model lacks");
    take(found.orElseThrow());
  }

  void take(Move move) {
    Interpreter.Outcome outcome = fire(last(), move);
    Run.confirm(outcome instanceof Interpreter.Taken, "cannot take its step");
    budget.permit(2L * Integer.BYTES * states.size() * abstraction.model().cells());
    moves.add(move);
    states.add(((Interpreter.Taken) outcome).state());
  }

  Run run() {
    return Run.replay(abstraction.model(), states.get(0), moves);
  }

  private Interpreter.Outcome fire(State state, Move move) {
    budget.check();
    return interpreter.fire(state, move);
  }

  private BitSet abstracted(State state, Map<Binder, Long> bound) {
    return transitions.encoding().encode(abstraction.abstracted(state, bound));
  }
}
