package dev.frieze.symmetry.words;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Rule;
import dev.frieze.symmetry.words.logic.Term;
import dev.frieze.symmetry.words.logic.Terms;
import java.util.function.Function;

/**
 * The conditions on a word that a rule steps, fails or is enabled, for some process and arguments.
 */
record Moves(Context context) {
  /** On both tracks. Its free variables are the positions among the rule's binders. */
  Term steps(Rule rule) {
    return forSome(rule, 0, false, this::step);
  }

  /** With the same free variables. */
  Term fails(Rule rule) {
    return forSome(rule, 0, false, effects -> effects.is(Effects.FAILED));
  }

  Term deadlocked() {
    Terms terms = context.terms();
    Term enabled =
        context.base().system().rules().stream()
            .map(rule -> forSome(rule, 0, true, effects -> terms.not(effects.is(Effects.BLOCKED))))
            .reduce(terms.of(false), terms::or);
    return terms.not(enabled);
  }

  private Term step(Effects effects) {
    Terms terms = context.terms();
    Term shared = effects.is(Effects.RUNNING);
    Term local = terms.of(true);
    for (int field = effects.store().size() - 1; field >= 0; field--) {
      Term right =
          context
              .layout()
              .letters()
              .writes(terms, field, Positions.HERE, effects.store().value(field));
      if (context.layout().fields().get(field).isShared()) {
        shared = terms.and(right, shared);
      } else {
        local = terms.and(right, local);
      }
    }
    return terms.and(shared, context.positions().everywhere(local));
  }

  /** A position that is left free is guessed by the automaton, which keeps that small. */
  private Term forSome(Rule rule, int bound, boolean closed, Function<Effects, Term> outcome) {
    Terms terms = context.terms();
    if (bound == rule.binders().size()) {
      return outcome.apply(new Effects(context, new Store(context.layout(), terms)).run(rule));
    }
    Binder binder = rule.binders().get(bound);
    Function<Term, Term> given =
        value -> {
          context.bind(binder, value);
          return forSome(rule, bound + 1, closed, outcome);
        };
    Term some = context.constants(binder).stream().map(given).reduce(terms.of(false), terms::or);
    if (!context.isPosition(binder)) {
      return some;
    }
    Positions positions = context.positions();
    return terms.or(
        some,
        positions.with(
            position -> {
              Term body = given.apply(positions.id(position));
              return closed ? terms.sum(position, body, 1) : body;
            }));
  }
}
