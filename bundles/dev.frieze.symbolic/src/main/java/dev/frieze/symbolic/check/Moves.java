package dev.frieze.symbolic.check;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Rule;
import dev.frieze.symbolic.bdd.Assignment;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Diagrams;
import dev.frieze.symbolic.bdd.Halves;
import dev.frieze.symbolic.bdd.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The moves of some rules, as relations. A move sleeps until its guard holds in a state that was
 * met, and is compiled only then: most rules of a counter program never wake. A move whose relation
 * is large over all states is compiled only for those that were met, and sleeps on for the others.
 */
final class Moves {
  /**
   * A move that is awake.
   *
   * @param enabled where it is taken or fails
   * @param whole whether the relation has all its steps, or else only those from the states just
   *     met
   */
  record Compiled(Move move, Bdd enabled, Bdd failing, Relation relation, boolean whole) {}

  /** Larger unions of guards are not made; all states are then held against each guard. */
  private static final int ALARM = 2000;

  private final Encoding encoding;
  private final Diagrams diagrams;
  private final List<Sleeper> asleep = new ArrayList<>();
  private Bdd alarm;

  Moves(Encoding encoding, List<Rule> rules) {
    this.encoding = encoding;
    diagrams = encoding.diagrams();
    for (Rule rule : rules) {
      new Interpreter(encoding.instance()).moves(rule).forEach(this::add);
    }
    alarm = alarm();
  }

  /** Compiles what is missing of the steps from some states. */
  List<Compiled> wake(Bdd states) {
    Bdd alarming = states.and(alarm);
    if (alarming.isEmpty()) {
      return List.of();
    }
    List<Compiled> woken = new ArrayList<>();
    for (Sleeper sleeper : asleep) {
      int mark = diagrams.mark();
      if (alarming.meets(sleeper.missing)) {
        woken.add(sleeper.wake(alarming));
      }
      diagrams.release(mark);
    }
    asleep.removeIf(sleeper -> sleeper.missing.isEmpty());
    alarm.drop();
    alarm = alarm();
    return woken;
  }

  private void add(Move move) {
    int mark = diagrams.mark();
    Terms terms = terms(move);
    Bdd tried = terms.truth(move.rule().guard()).or(terms.takeFailures());
    if (!tried.isEmpty()) {
      asleep.add(new Sleeper(move, tried.keep()));
    }
    diagrams.release(mark);
  }

  private Terms terms(Move move) {
    Terms terms = new Terms(encoding, diagrams::zero);
    List<Binder> binders = move.rule().binders();
    for (int i = 0; i < binders.size(); i++) {
      terms.bind(binders.get(i), move.values().get(i));
    }
    return terms;
  }

  /** Some states that include those from which steps are missing. */
  private Bdd alarm() {
    int mark = diagrams.mark();
    Bdd any =
        Halves.fold(
                asleep.stream().map(sleeper -> sleeper.missing).toList(),
                diagrams.zero(),
                (one, other) ->
                    one.nodes() + other.nodes() > ALARM ? diagrams.one() : one.or(other))
            .keep();
    diagrams.release(mark);
    return any;
  }

  /** A move, and the states from which its steps are still missing. */
  private final class Sleeper {
    private final Move move;
    private Bdd missing;
    private Bdd taken = diagrams.zero();
    private @Nullable Assignment assignment;

    Sleeper(Move move, Bdd missing) {
      this.move = move;
      this.missing = missing;
    }

    Compiled wake(Bdd states) {
      if (assignment != null) {
        return new Compiled(move, taken, diagrams.zero(), part(assignment, states), false);
      }
      Terms terms = terms(move);
      Bdd guard = terms.truth(move.rule().guard());
      Bdd failing = terms.takeFailures();
      Effects effects = Effects.of(move.rule().body(), encoding, terms);
      taken = guard.minus(failing).and(effects.completed()).keep();
      failing = failing.or(guard.and(effects.failed())).keep();
      assignment = encoding.assignment(effects.codes());
      Optional<Relation> whole = assignment.ifSmallFrom(taken);
      miss(whole.isPresent() ? diagrams.zero() : taken);
      if (whole.isPresent()) {
        assignment.drop();
      }
      return new Compiled(
          move,
          taken.or(failing).keep(),
          failing,
          whole.isPresent() ? whole.get() : part(assignment, states),
          whole.isPresent());
    }

    private Relation part(Assignment values, Bdd states) {
      Bdd sources = values.alike(states.and(missing), taken).and(missing);
      miss(missing.minus(sources));
      return values.from(sources);
    }

    private void miss(Bdd states) {
      Bdd earlier = missing;
      missing = states.keep();
      earlier.drop();
    }
  }
}
