package dev.frieze.explore.adaptive;

import static java.util.Objects.requireNonNull;

import dev.frieze.channels.terms.NormalForms;
import dev.frieze.channels.terms.Sort;
import dev.frieze.channels.terms.Term;
import dev.frieze.channels.terms.Terms;
import dev.frieze.channels.terms.Update;
import dev.frieze.model.process.Domain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Fires the rules, and tests the conditions, that tell apart the states of an annotated one. It
 * refines the partition one question at a time, so only as far as the answers need, and only where
 * a move can be enabled.
 */
final class Unwinding {
  private final Terms terms;
  private final Meter meter;
  private final List<Optional<Update>> rules;
  private final Values ofRules;
  private final Values ofConditions;
  private @Nullable Annotated tested;

  /** Receives the moves that are not disabled, each on a piece of the annotated state. */
  interface Moves {
    /** Each permutation within the piece's cells maps this step to a step. */
    void taken(Annotated piece, int[] successor);

    void failed(Annotated piece);
  }

  Unwinding(NormalForms forms, Meter meter) {
    terms = forms.terms();
    this.meter = meter;
    rules =
        terms.points().instance().system().rules().stream()
            .map(rule -> forms.rule(rule, NormalForms.Grounding.NONE).cases().stream().findFirst())
            .toList();
    ofRules = new Values(terms, () -> Values.FAILED);
    ofConditions = new Values(terms, this::deadlocked);
  }

  void fire(int rule, Annotated source, Moves moves) {
    rules
        .get(rule)
        .ifPresent(
            update ->
                eachMove(update, source, (marked, values) -> fire(update, values, marked, moves)));
  }

  /** Shows each value of a condition, with a piece on which it has it, while the visitor agrees. */
  boolean test(Term condition, Annotated whole, BiPredicate<Annotated, Long> visitor) {
    meter.tick();
    tested = whole;
    ofConditions.turnTo(whole.state(), whole.partition());
    long value = ofConditions.of(condition);
    return value == Values.OPEN
        ? ofConditions.question().unwind(whole, piece -> test(condition, piece, visitor))
        : visitor.test(whole, value);
  }

  private boolean fire(Update update, long[] arguments, Annotated piece, Moves moves) {
    meter.tick();
    bind(update, arguments, piece);
    ofRules.turnTo(piece.state(), piece.partition());
    long guard = ofRules.of(update.guard());
    if (guard == 0) {
      return true;
    }
    Trial trial = new Trial(terms, ofRules, piece.state(), piece.partition());
    switch (end(update, guard, trial)) {
      case TAKEN -> moves.taken(piece, trial.state());
      case FAILED -> moves.failed(piece);
      case OPEN -> ofRules.question().unwind(piece, it -> fire(update, arguments, it, moves));
      case DISABLED -> {}
    }
    return true;
  }

  /** A body that is blocked settles a move, whatever its guard may be. */
  private Trial.End end(Update update, long guard, Trial trial) {
    if (guard == Values.OPEN && !update.guard().canFail()) {
      Question question = ofRules.question();
      return trial.run(update.body()) == Trial.End.DISABLED
          ? Trial.End.DISABLED
          : Trial.endOf(ofRules.ask(question));
    }
    if (!Values.isValue(guard)) {
      return Trial.endOf(guard);
    }
    return guard == 0 ? Trial.End.DISABLED : trial.run(update.body());
  }

  private long deadlocked() {
    Annotated whole = requireNonNull(tested);
    List<Question> open = new ArrayList<>();
    for (Update update : rules.stream().flatMap(Optional::stream).toList()) {
      boolean mayBeDisabled =
          eachMove(
              update,
              whole,
              (marked, arguments) -> {
                meter.tick();
                bind(update, arguments, marked);
                Trial trial = new Trial(terms, ofRules, whole.state(), whole.partition());
                Trial.End end = end(update, ofRules.of(update.guard()), trial);
                if (end == Trial.End.OPEN) {
                  open.add(ofRules.question());
                }
                return end == Trial.End.OPEN || end == Trial.End.DISABLED;
              });
      if (!mayBeDisabled) {
        return 0;
      }
    }
    return open.isEmpty() ? 1 : ofConditions.ask(open.get(0));
  }

  /** An argument that is a point follows its mark. */
  private void bind(Update update, long[] arguments, Annotated piece) {
    for (int i = 0; i < arguments.length; i++) {
      Term name = update.binders().get(i);
      int first = terms.sort(name).first();
      ofRules.bind(
          name,
          first < 0 || arguments[i] == Domain.NONE
              ? arguments[i]
              : piece.marked(first + (int) arguments[i]) - first);
    }
  }

  /**
   * Shows each choice of arguments, but one only of each set of twins, while the visitor agrees.
   */
  private boolean eachMove(
      Update update, Annotated source, BiPredicate<Annotated, long[]> visitor) {
    return eachMove(update, source, new long[update.binders().size()], 0, visitor);
  }

  private boolean eachMove(
      Update update,
      Annotated source,
      long[] arguments,
      int chosen,
      BiPredicate<Annotated, long[]> visitor) {
    if (chosen == arguments.length) {
      return visitor.test(source, arguments);
    }
    Sort sort = terms.sort(update.binders().get(chosen));
    boolean all = true;
    for (long place = 0; place < sort.domain().size() && all; place++) {
      long value = sort.domain().value(place);
      int point = (sort.first() < 0 || value == Domain.NONE) ? -1 : sort.first() + (int) value;
      if (point < 0 || source.firstTwin(point) == point) {
        arguments[chosen] = value;
        Annotated marked = point < 0 ? source : source.marking(point);
        all = eachMove(update, marked, arguments, chosen + 1, visitor);
      }
    }
    return all;
  }
}
