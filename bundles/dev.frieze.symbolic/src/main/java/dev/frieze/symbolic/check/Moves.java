package dev.frieze.symbolic.check;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Rule;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Diagrams;
import dev.frieze.symbolic.bdd.Relation;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves of some rules, as relations. A move sleeps until its guard holds in a state that was
 * met, and is compiled only then: most rules of a counter program never wake.
 */
final class Moves {
  /**
   * A move that is awake.
   *
   * @param enabled where it is taken or fails
   */
  record Compiled(Move move, Bdd enabled, Bdd failing, Relation relation) {}

  private record Asleep(Move move, Bdd guard, Bdd failing) {}

  private final Encoding encoding;
  private final Diagrams diagrams;
  private List<Asleep> asleep = new ArrayList<>();
  private Bdd alarm;

  Moves(Encoding encoding, List<Rule> rules) {
    this.encoding = encoding;
    diagrams = encoding.diagrams();
    rules.stream().flatMap(new Interpreter(encoding.instance())::moves).forEach(this::add);
    alarm = alarm();
  }

  /** Compiles the sleeping moves that some of these states may take. */
  List<Compiled> wake(Bdd states) {
    if (!states.meets(alarm)) {
      return List.of();
    }
    Bdd alarming = states.and(alarm);
    List<Compiled> woken = new ArrayList<>();
    List<Asleep> still = new ArrayList<>();
    for (Asleep move : asleep) {
      int mark = diagrams.mark();
      if (alarming.meets(move.guard) || alarming.meets(move.failing)) {
        woken.add(compile(move));
      } else {
        still.add(move);
      }
      diagrams.release(mark);
    }
    asleep = still;
    alarm.drop();
    alarm = alarm();
    return woken;
  }

  private void add(Move move) {
    int mark = diagrams.mark();
    Terms terms = terms(move);
    Bdd guard = terms.truth(move.rule().guard());
    Bdd failing = terms.takeFailures();
    if (!guard.isEmpty() || !failing.isEmpty()) {
      asleep.add(new Asleep(move, guard.minus(failing).keep(), failing.keep()));
    }
    diagrams.release(mark);
  }

  private Compiled compile(Asleep move) {
    Effects effects = Effects.of(move.move.rule().body(), encoding, terms(move.move));
    Bdd taken = move.guard.and(effects.completed());
    Bdd failing = move.failing.or(move.guard.and(effects.failed()));
    return new Compiled(
        move.move, taken.or(failing).keep(), failing.keep(), encoding.step(taken, effects.codes()));
  }

  private Terms terms(Move move) {
    Terms terms = new Terms(encoding, diagrams::zero);
    List<Binder> binders = move.rule().binders();
    for (int i = 0; i < binders.size(); i++) {
      terms.bind(binders.get(i), move.values().get(i));
    }
    return terms;
  }

  private Bdd alarm() {
    return diagrams
        .scoped(() -> diagrams.any(asleep.stream().map(m -> m.guard.or(m.failing)).toList()))
        .keep();
  }
}
