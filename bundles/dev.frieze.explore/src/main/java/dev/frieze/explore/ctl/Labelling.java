package dev.frieze.explore.ctl;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Labels the states of one layer with a formula, from the inside out (Clarke, Emerson and Sistla).
 */
final class Labelling {
  private final TemporalChecker checker;
  private final Layer layer;
  private final Kripke graph;
  private final List<Binder> pinned;
  private final Map<Binder, Long> fixed;

  /**
   * Each binder in scope is either pinned, in the order of the layer's pins, or fixed at a value.
   */
  Labelling(TemporalChecker checker, Layer layer, List<Binder> pinned, Map<Binder, Long> fixed) {
    this.checker = checker;
    this.layer = layer;
    this.graph = layer.graph();
    this.pinned = pinned;
    this.fixed = fixed;
  }

  Labelled of(Formula formula) {
    if (formula instanceof Formula.Atom atom) {
      return atom(atom.condition());
    }
    if (formula instanceof Formula.Not not) {
      return not(of(not.body()));
    }
    if (formula instanceof Formula.Junction junction) {
      Labelled left = of(junction.left());
      Labelled right = of(junction.right());
      return junction.force() == Formula.Force.ALL
          ? and(left, right)
          : not(and(not(left), not(right)));
    }
    if (formula instanceof Formula.Quantified quantified) {
      return quantified.force() == Formula.Force.SOME
          ? exists(quantified.binder(), quantified.body())
          : not(exists(quantified.binder(), new Formula.Not(quantified.body())));
    }
    if (formula instanceof Formula.Until until) {
      return until(until.force(), of(until.hold()), of(until.goal()));
    }
    Formula.Temporal temporal = (Formula.Temporal) formula;
    Labelled body = of(temporal.body());
    boolean some = temporal.force() == Formula.Force.SOME;
    return switch (temporal.tense()) {
      case NEXT -> some ? next(body) : not(next(not(body)));
      case EVENTUALLY -> some ? eventually(body) : not(always(not(body)));
      case ALWAYS -> some ? always(body) : not(eventually(not(body)));
    };
  }

  private Labelled atom(Expr condition) {
    RuleCursor cursor = graph.space.cursors().get();
    int observed = checker.placeOf(condition);
    Binder[] binders = pinned.toArray(Binder[]::new);
    List<Domain> domains = checker.points().instance().domains(pinned);
    int firstPin = cursor.codes().length - binders.length;
    fixed.forEach(cursor::bind);
    return new Labelled.Atom(
        graph.where(
            cursor,
            () -> {
              for (int i = 0; i < binders.length; i++) {
                cursor.bind(binders[i], domains.get(i).value(cursor.codes()[firstPin + i]));
              }
              return cursor.value(observed) != 0;
            }));
  }

  private Labelled not(Labelled body) {
    return body instanceof Labelled.Not not
        ? not.body()
        : new Labelled.Not(body, graph.complement(body.states()));
  }

  private static Labelled and(Labelled left, Labelled right) {
    BitSet both = (BitSet) left.states().clone();
    both.and(right.states());
    return new Labelled.And(left, right, both);
  }

  private Labelled next(Labelled body) {
    return new Labelled.Next(body, graph.before(layer.fairPart(body.states())));
  }

  private Labelled eventually(Labelled goal) {
    return until(graph.complement(new BitSet()), goal);
  }

  private Labelled until(BitSet hold, Labelled goal) {
    return new Labelled.Until(hold, goal, graph.reaching(hold, layer.fairPart(goal.states())));
  }

  private Labelled until(Formula.Force force, Labelled hold, Labelled goal) {
    if (force == Formula.Force.SOME) {
      return until(hold.states(), goal);
    }
    Labelled waiting = not(goal);
    return and(not(until(waiting.states(), and(not(hold), waiting))), not(always(waiting)));
  }

  private Labelled always(Labelled hold) {
    return new Labelled.Always(
        hold.states(), graph.reaching(hold.states(), layer.cycles(hold.states()).states()));
  }

  private Labelled exists(Binder binder, Formula body) {
    if (graph.anatomy.moves(checker.points(), binder.type())) {
      return pin(binder, body);
    }
    List<Labelled> cases = new ArrayList<>();
    BitSet some = new BitSet();
    checker
        .points()
        .instance()
        .domain(binder.type())
        .values()
        .forEach(
            value -> {
              Map<Binder, Long> more = new HashMap<>(fixed);
              more.put(binder, value);
              cases.add(new Labelling(checker, layer, pinned, more).of(body));
              some.or(cases.get(cases.size() - 1).states());
            });
    return new Labelled.Cases(binder, cases, some);
  }

  private Labelled pin(Binder binder, Formula body) {
    List<Binder> more = Stream.concat(pinned.stream(), Stream.of(binder)).toList();
    Layer inner = checker.layer(more.stream().map(Binder::type).toList());
    Labelled labelled = new Labelling(checker, inner, more, fixed).of(body);
    RuleCursor cursor = graph.space.cursors().get();
    Canon outerCanon = graph.space.quotient().canons().get();
    Canon innerCanon = inner.graph().space.quotient().canons().get();
    Domain domain = checker.points().instance().domain(binder.type());
    int firstPoint = checker.points().first(binder.type());
    BitSet some =
        graph.where(
            cursor,
            () -> {
              outerCanon.findTwins(cursor);
              int[] codes = Arrays.copyOf(cursor.codes(), cursor.codes().length + 1);
              for (int place = 0; place < domain.size(); place++) {
                long value = domain.value(place);
                codes[codes.length - 1] = place;
                if ((value == Domain.NONE || cursor.twins()[firstPoint + (int) value] < 0)
                    && labelled.states().get(inner.graph().numberOf(innerCanon.of(codes)))) {
                  return true;
                }
              }
              return false;
            });
    return new Labelled.Pinned(binder, inner, labelled, some);
  }
}
