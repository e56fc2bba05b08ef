package dev.frieze.symmetry.words;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Parameter;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Variable;
import dev.frieze.symmetry.words.logic.Solutions;
import dev.frieze.symmetry.words.logic.Term;
import dev.frieze.symmetry.words.logic.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.OptionalInt;

/** Makes the automata of one layout, within one budget. */
final class Compilation {
  /**
   * Counting up to a parameter's upper bound multiplies the states of every automaton, so a larger
   * one is left out. The searches stop there instead: see {@link ProcessWords#structure}.
   */
  private static final int LARGEST_BOUND = 32;

  private final Layout layout;
  private final Budget budget;
  private final Terms terms;
  private final Positions positions;
  private final Context context;
  private final Solutions solutions;
  private final Store start;
  private final Term misfitting;
  private Term valid;

  Compilation(Layout layout, Budget budget) {
    this.layout = layout;
    this.budget = budget;
    terms = layout.letters().terms(budget);
    positions = new Positions(terms);
    solutions = new Solutions(layout.letters(), terms);
    start = new Store(layout, terms);
    valid = positions.somewhere(terms.of(true));
    Numbers numbers = new Numbers(terms, positions, this::isPossible);
    context = new Context(layout, terms, positions, numbers, new HashMap<>());
    // Each part may rely on those before it.
    valid = terms.and(valid, marks());
    valid = terms.and(valid, sizes());
    Translation translation = new Translation(context, start);
    initial(translation);
    Term fails = translation.takeFailure();
    misfitting = terms.and(valid, fails);
    valid = terms.and(valid, terms.not(fails));
  }

  /** The least length that the parameters allow, but at which an initial value fails. */
  OptionalInt leastMisfit() {
    return misfitting.is(0)
        ? OptionalInt.empty()
        : Inclusion.shortest(solutions.words(misfitting), budget).stream()
            .mapToInt(Word::length)
            .filter(length -> length <= layout.growth().longest())
            .findAny();
  }

  /** The words that are states of some instance. */
  Automaton valid() {
    return words(terms.of(true));
  }

  Automaton initial() {
    return words(initial(new Translation(context, start)));
  }

  Transducer steps(Rule rule) {
    Term steps = new Moves(context).steps(rule);
    return new Transducer(solutions.pairs(steps).build(budget).reduced(budget));
  }

  Automaton failing() {
    List<Automaton> parts =
        context.base().system().rules().stream()
            .map(rule -> words(new Moves(context).fails(rule)))
            .toList();
    return Languages.union(parts, budget).reduced(budget);
  }

  /** The valid words in which a condition is true, and does not fail. */
  Automaton holding(Expr condition) {
    Translation translation = new Translation(context, start);
    return words(terms.and(translation.condition(condition), terms.not(translation.takeFailure())));
  }

  private Automaton words(Term condition) {
    return solutions.words(terms.and(valid, condition)).build(budget).reduced(budget);
  }

  private boolean isPossible(Term condition) {
    return !condition.is(0)
        && Inclusion.shortest(solutions.words(terms.and(valid, condition)), budget).isPresent();
  }

  /** An id marks one position, or none if it may be none or its place in a queue is vacant. */
  private Term marks() {
    Term all = terms.of(true);
    for (int number = 0; number < start.size(); number++) {
      Field field = layout.fields().get(number);
      if (field.kind() == Field.Kind.MARK) {
        Storage storage = field.storage(context.base());
        Term length =
            storage.isQueue() ? start.value(layout.length(storage, field.at())) : terms.of(1);
        Term fits =
            terms.apply(
                terms.sum(Positions.HERE, start.value(number), 2),
                length,
                (marks, places) ->
                    marks == 1
                            || (marks == 0
                                && (storage.values().optional() || places <= field.place()))
                        ? 1
                        : 0);
        all = terms.and(all, fits);
      }
    }
    return all;
  }

  /** The lengths at which each parameter is within its range. */
  private Term sizes() {
    Growth growth = layout.growth();
    Term steps = terms.remainder(Positions.HERE, terms.of(1), (int) growth.slope());
    Term all = terms.equal(steps, Math.floorMod(growth.offset(), growth.slope()));
    Translation translation = new Translation(context, start);
    for (Parameter parameter : context.base().system().parameters()) {
      Expr value = new Expr.Param(parameter, parameter.range());
      List<Expr> bounds = new ArrayList<>();
      bounds.add(new Expr.Binary(Operator.AT_LEAST, value, parameter.least(), parameter.range()));
      parameter
          .most()
          .filter(most -> growth.affects(most) || context.base().constant(most) <= LARGEST_BOUND)
          .ifPresent(
              most -> bounds.add(new Expr.Binary(Operator.AT_MOST, value, most, most.range())));
      all = bounds.stream().map(translation::condition).reduce(all, terms::and);
    }
    return terms.and(all, terms.not(translation.takeFailure()));
  }

  /** Where an initial value fails, there is no instance of that size. */
  private Term initial(Translation translation) {
    Term all = terms.of(true);
    for (int number = 0; number < start.size(); number++) {
      Field field = layout.fields().get(number);
      Term held = start.value(number);
      Term allowed =
          field.storage(context.base()).isQueue()
              ? terms.equal(held, 0)
              : positions.each(position -> chosen(field, held, position, translation));
      all = terms.and(all, field.isShared() ? allowed : positions.everywhere(allowed));
    }
    return all;
  }

  private Term chosen(Field field, Term held, int position, Translation translation) {
    Variable variable = context.base().system().variables().get(field.storage());
    for (int i = 0; i < field.at().size(); i++) {
      context.bind(
          variable.indices().get(i),
          i == field.owner() ? positions.id(position) : terms.of(field.at().get(i)));
    }
    Term some = terms.of(variable.initial().isEmpty());
    for (Expr choice : variable.initial()) {
      Term value = translation.held(choice, field.storage(context.base()));
      some =
          terms.or(
              some,
              field.kind() == Field.Kind.MARK
                  ? positions.equal(held, value)
                  : terms.equal(terms.rename(held, Positions.HERE, position), value));
    }
    translation.failSomewhere(position);
    return some;
  }
}
