package dev.frieze.explore.adaptive;

import dev.frieze.channels.Fragments;
import dev.frieze.channels.terms.NormalForms;
import dev.frieze.channels.terms.Term;
import dev.frieze.explore.canon.Subgroups;
import dev.frieze.explore.rules.Fault;
import dev.frieze.explore.rules.Program;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.rules.Steps;
import dev.frieze.model.process.Expr;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The successors of entries, and the values that conditions have on them. */
final class Expansion {
  private final Subgroups subgroups;
  private final RuleCursor cursor;
  private final Unwinding unwinding;
  private final List<Term> conditions;
  private final Term deadlocked;
  private final int rules;

  /** Is told what happens in the states of one entry. The arrays are good only during the call. */
  interface Observer {
    /** Each permutation within the cells maps this step to a step. */
    void step(int[] source, int[] successor, Partition cells);

    default void failingMove(int[] state) {}

    default void failingCondition(int[] state) {}

    default void deadlock(int[] state) {}

    default void violation(int condition, int[] state) {}

    /** Whether a deadlock is still worth looking for. */
    default boolean wantsDeadlock() {
      return false;
    }
  }

  Expansion(
      Fragments fragments, List<Expr> observed, Program program, Subgroups subgroups, Meter meter) {
    this.subgroups = subgroups;
    NormalForms forms = fragments.forms();
    cursor = program.cursor();
    unwinding = new Unwinding(forms, meter);
    conditions = observed.stream().map(forms::closed).toList();
    deadlocked = forms.terms().of(Term.Kind.DEADLOCKED);
    rules = fragments.points().instance().system().rules().size();
  }

  /**
   * Fires the rules that need no unwinding, and tests the conditions. Returns whether rules are
   * left.
   */
  boolean expand(Entry entry, Observer observer) {
    new Visit(entry, observer).run();
    return !entry.annotation.plainSteps && entry.annotation.plainRules.cardinality() < rules;
  }

  /** Fires the rules that are left. */
  void unwind(Entry entry, Observer observer) {
    Visit visit = new Visit(entry, observer);
    for (int rule = 0; rule < rules; rule++) {
      if (!entry.annotation.plainRules.get(rule)) {
        unwinding.fire(rule, visit.annotated(), visit);
      }
    }
  }

  /** The work on one entry. Compiled code does all that needs no unwinding. */
  private final class Visit implements Steps, Unwinding.Moves {
    private final Annotation annotation;
    private final Observer observer;
    private final int[] state;
    private @Nullable Annotated annotated;
    private boolean moved;

    Visit(Entry entry, Observer observer) {
      this.observer = observer;
      annotation = entry.annotation;
      state = cursor.packing().unpack(entry.words);
    }

    void run() {
      cursor.load(state);
      Arrays.fill(cursor.twins(), -1);
      boolean whole = annotation.plainSteps;
      if (!whole || annotation.plainRules.cardinality() == rules) {
        annotation.canon.findTwins(cursor);
      }
      for (int rule = 0; rule < rules; rule++) {
        if (whole || annotation.plainRules.get(rule)) {
          cursor.expand(rule, this);
        }
      }
      if (!moved && observer.wantsDeadlock()) {
        findDeadlock();
      }
      for (int condition = 0; condition < conditions.size(); condition++) {
        test(condition);
      }
    }

    @Override
    public void taken(int rule) {
      moved = true;
      observer.step(state, cursor.codes(), annotation.partition);
    }

    @Override
    public void taken(Annotated piece, int[] successor) {
      observer.step(piece.state(), successor, piece.partition());
    }

    @Override
    public void failed(int rule) {
      moved = true;
      observer.failingMove(state);
    }

    @Override
    public void failed(Annotated piece) {
      observer.failingMove(piece.state());
    }

    private void findDeadlock() {
      if (annotation.plainSteps) {
        observer.deadlock(state);
        return;
      }
      unwinding.test(
          deadlocked,
          annotated(),
          (piece, value) -> {
            if (value != 0) {
              observer.deadlock(piece.state());
            }
            return value == 0;
          });
    }

    private void test(int condition) {
      if (annotation.plainConditions.get(condition)) {
        long value;
        try {
          value = cursor.value(condition);
        } catch (Fault fault) {
          value = Values.FAILED;
        }
        report(condition, state, value);
      } else {
        Term term = conditions.get(condition);
        unwinding.test(
            term,
            annotated(),
            (piece, value) -> {
              report(condition, piece.state(), value);
              return value != 0 || term.canFail();
            });
      }
    }

    private void report(int condition, int[] where, long value) {
      if (value == Values.FAILED) {
        observer.failingCondition(where);
      } else if (value == 0) {
        observer.violation(condition, where);
      }
    }

    private Annotated annotated() {
      if (annotated == null) {
        annotated = new Annotated(subgroups, state, annotation.partition);
      }
      return annotated;
    }
  }
}
