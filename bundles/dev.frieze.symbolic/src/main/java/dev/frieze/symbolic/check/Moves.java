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
  private final Optional<Ward> all;

  Moves(Encoding encoding, List<Rule> rules) {
    this.encoding = encoding;
    diagrams = encoding.diagrams();
    List<Ward> sleepers =
        rules.stream()
            .flatMap(new Interpreter(encoding.instance())::moves)
            .<Ward>map(Sleeper::new)
            .toList();
    all = sleepers.stream().findFirst().map(first -> Halves.fold(sleepers, first, Pair::new));
  }

  /** Compiles what is missing of the steps from some states. */
  List<Compiled> wake(Bdd states) {
    List<Compiled> woken = new ArrayList<>();
    all.ifPresent(ward -> ward.ring(states, woken));
    return woken;
  }

  private Terms terms(Move move) {
    Terms terms = new Terms(encoding, diagrams::zero);
    List<Binder> binders = move.rule().binders();
    for (int i = 0; i < binders.size(); i++) {
      terms.bind(binders.get(i), move.values().get(i));
    }
    return terms;
  }

  /** One move or more. */
  private abstract class Ward {
    /** It includes the states from which their steps are still missing. */
    Bdd alarm = diagrams.zero();

    final void ring(Bdd states, List<Compiled> woken) {
      int mark = diagrams.mark();
      Bdd alarming = states.and(alarm);
      if (!alarming.isEmpty()) {
        wake(alarming, woken);
      }
      diagrams.release(mark);
    }

    abstract void wake(Bdd alarming, List<Compiled> woken);

    final void arm(Bdd states) {
      Bdd earlier = alarm;
      alarm = states.keep();
      earlier.drop();
    }
  }

  /** Moves lie in a balanced tree, so that waking a few does not look at them all. */
  private final class Pair extends Ward {
    private final Ward left;
    private final Ward right;

    Pair(Ward left, Ward right) {
      this.left = left;
      this.right = right;
      arm(either());
    }

    @Override
    void wake(Bdd alarming, List<Compiled> woken) {
      int before = woken.size();
      left.ring(alarming, woken);
      right.ring(alarming, woken);
      if (woken.size() > before) {
        arm(either());
      }
    }

    private Bdd either() {
      return left.alarm.nodes() + right.alarm.nodes() > ALARM
          ? diagrams.one()
          : left.alarm.or(right.alarm);
    }
  }

  /** One move, whose alarm is exact. */
  private final class Sleeper extends Ward {
    private final Move move;
    private Bdd taken = diagrams.zero();
    private @Nullable Assignment assignment;

    Sleeper(Move move) {
      this.move = move;
      int mark = diagrams.mark();
      Terms terms = terms(move);
      arm(terms.truth(move.rule().guard()).or(terms.takeFailures()));
      diagrams.release(mark);
    }

    @Override
    void wake(Bdd alarming, List<Compiled> woken) {
      woken.add(compiled(alarming));
    }

    private Compiled compiled(Bdd states) {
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
      arm(whole.isPresent() ? diagrams.zero() : taken);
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
      Bdd sources = values.alike(states.and(alarm), taken).and(alarm);
      arm(alarm.minus(sources));
      return values.from(sources);
    }
  }
}
