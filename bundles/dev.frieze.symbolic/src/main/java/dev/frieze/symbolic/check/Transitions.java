package dev.frieze.symbolic.check;

import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Diagrams;
import dev.frieze.symbolic.bdd.Union;
import dev.frieze.symbolic.bdd.Workshop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The steps of a program. They are complete from the states that were met. A step of the model is
 * one from a state that is not busy, and then all from those that are.
 */
final class Transitions {
  private final Encoding encoding;
  private final Diagrams diagrams;
  private final Moves moves;
  private final List<Moves.Compiled> awake = new ArrayList<>();
  private final Steps all;
  private final Steps hidden;
  private final Bdd busy;
  private final Bdd outgrown;
  private final Union enabled;
  private final Union failing;

  Transitions(Abstraction abstraction, Workshop workshop) {
    encoding = new Encoding(abstraction.program(), workshop);
    diagrams = encoding.diagrams();
    moves = new Moves(encoding, abstraction.program().system().rules());
    all = new Steps(diagrams);
    hidden = new Steps(diagrams);
    enabled = new Union(diagrams);
    failing = new Union(diagrams);
    busy = new Terms(encoding, diagrams::zero).truth(abstraction.busy());
    outgrown = new Terms(encoding, diagrams::zero).truth(abstraction.outgrown());
  }

  Encoding encoding() {
    return encoding;
  }

  Diagrams diagrams() {
    return diagrams;
  }

  /** Single steps of the program. */
  Steps steps() {
    return all;
  }

  List<Moves.Compiled> awake() {
    return awake;
  }

  Bdd busy() {
    return busy;
  }

  /** The states must have been met. */
  Bdd deadlockedAmong(Bdd states) {
    return enabled.outside(states);
  }

  /**
   * Meets some states, then those that the moves which this wakes lead to, and so on. So a long
   * chain of rules needs no round of the search for each.
   */
  void scout(Bdd states) {
    int mark = diagrams.mark();
    for (Bdd tip = states; !tip.isEmpty(); ) {
      Bdd from = tip;
      tip =
          union(
              meet(from).stream().filter(Moves.Compiled::whole).toList(),
              move -> move.relation().image(from));
      diagrams.release(mark, tip);
    }
  }

  /** Compiles the steps from some states, and returns the moves that woke. */
  private List<Moves.Compiled> meet(Bdd states) {
    int mark = diagrams.mark();
    if (states.meets(outgrown)) {
      throw new Outgrown();
    }
    List<Moves.Compiled> woken = moves.wake(states);
    if (!woken.isEmpty()) {
      awake.addAll(woken);
      all.add(woken);
      hidden.add(woken.stream().filter(move -> move.enabled().meets(busy)).toList());
      woken.forEach(move -> enabled.add(move.enabled()));
      woken.forEach(move -> failing.add(move.failing()));
    }
    diagrams.release(mark);
    return woken;
  }

  /** The states that stand for the model's initial ones. */
  Bdd initial() {
    return diagrams.scoped(() -> settled(encoding.initial()));
  }

  /** By one step of the model. */
  Bdd successors(Bdd states) {
    return diagrams.scoped(() -> settled(all.successors(states)));
  }

  /** Those of some states that reach a goal by one step of the model. */
  Bdd leadingTo(Bdd goal, Bdd states) {
    return diagrams.scoped(
        () -> {
          Bdd midst = busy.isEmpty() ? goal : hidden.ancestors(goal, midst(states));
          return states.and(all.predecessors(midst));
        });
  }

  /** Those of some states in which a step of the model fails. */
  Bdd failingAmong(Bdd states) {
    Bdd late = busy.isEmpty() ? busy : failing.among(midst(states).and(busy));
    return failing.among(states).or(late.isEmpty() ? late : leadingTo(late, states));
  }

  /** Whether a step of the program fails in one of some states. */
  boolean failsIn(Bdd states) {
    return !failing.among(states).isEmpty();
  }

  Bdd union(List<Moves.Compiled> some, Function<Moves.Compiled, Bdd> states) {
    return diagrams.any(some.stream().map(states).toList());
  }

  private Bdd settled(Bdd states) {
    return finished(states).minus(busy);
  }

  /** All the states in the course of one step of the model. */
  private Bdd midst(Bdd states) {
    return finished(all.successors(states));
  }

  private Bdd finished(Bdd states) {
    return diagrams.fixpoint(
        states,
        set -> {
          meet(set);
          return hidden.spread(set, diagrams.one());
        });
  }
}
