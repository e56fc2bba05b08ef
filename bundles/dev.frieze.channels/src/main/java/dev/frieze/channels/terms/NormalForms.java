package dev.frieze.channels.terms;

import dev.frieze.model.Budget;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Translates the text of one instance to terms. For one thread at a time. */
public final class NormalForms {
  /** How many steps grounding one rule or condition may take before tables must do instead. */
  private static final long FUEL = 100_000;

  /** A parameter with so few values is grounded, since they often stand for different rules. */
  private static final int FEW = 4;

  private final Terms terms;
  private final IndexTests tests;

  /** Which binders are written out for each of their values. */
  public enum Grounding {
    /** None: index tests are tables. */
    NONE,
    /** Those that index tests look at, unless that takes too long. It shows more symmetries. */
    CHEAP,
    /** Those that index tests look at and {@code self}, however long it takes. */
    THOROUGH
  }

  /**
   * What a piece of text became.
   *
   * @param sites its index tests and literals, if nothing was grounded
   */
  public record Translation<T>(List<T> cases, List<Site> sites) {}

  public NormalForms(Points points, Budget budget) {
    terms = new Terms(points, budget);
    tests = new IndexTests(points.instance());
  }

  public Terms terms() {
    return terms;
  }

  /** The ways to take a rule, but those whose guard is false in every state. */
  public Translation<Update> rule(Rule rule, Grounding grounding) {
    BitSet grounded = tested(rule.expressions().toList());
    for (Binder binder : rule.binders()) {
      boolean isId = binder.type().present() instanceof Type.Id;
      if (terms.sort(binder.type()).domain().size() <= (isId ? 1 : FEW)) {
        grounded.set(binder.slot());
      }
    }
    if (grounding == Grounding.THOROUGH) {
      grounded.set(rule.self().slot());
    }
    return translate(
        rule.binders(),
        grounded,
        grounding,
        (scope, expressions) -> {
          Term guard = expressions.of(rule.guard());
          if (guard.equals(terms.truth(false))) {
            return Optional.empty();
          }
          List<Term> binders = rule.binders().stream().map(scope::of).toList();
          Term body = new Statements(terms, tests, scope, expressions).block(rule.body());
          return Optional.of(new Update(binders, guard, body));
        });
  }

  /** Pairs of a tuple of what the binders stand for, and the set of some expressions' terms. */
  public Translation<Term> values(List<Binder> binders, List<Expr> values, Grounding grounding) {
    return translate(
        binders,
        tested(values),
        grounding,
        (scope, expressions) ->
            Optional.of(
                terms.of(
                    Term.Kind.TUPLE,
                    terms.tuple(binders.stream().map(scope::of).toList()),
                    terms.set(expressions.of(values)))));
  }

  /** The term of an expression without free binders, with nothing grounded. */
  public Term closed(Expr expression) {
    return new Expressions(terms, tests, new Scope(terms, 0)).of(expression);
  }

  /**
   * Whether an expression is an {@code index}, a {@code succ}, a {@code pred} or an {@code F[e]}.
   */
  public static boolean usesIndex(Expr expression) {
    return IndexTests.usesIndex(expression);
  }

  /** The binders that an expression uses and does not bind. */
  public List<Binder> free(Expr expression) {
    return tests.of(expression).free();
  }

  private BitSet tested(List<Expr> expressions) {
    BitSet tested = new BitSet();
    expressions.forEach(expression -> tested.or(tests.of(expression).tested()));
    return tested;
  }

  private <T> Translation<T> translate(
      List<Binder> binders,
      BitSet grounded,
      Grounding grounding,
      BiFunction<Scope, Expressions, Optional<T>> translation) {
    long fuel =
        switch (grounding) {
          case NONE -> 0;
          case CHEAP -> FUEL;
          case THOROUGH -> Long.MAX_VALUE;
        };
    Scope scope = new Scope(terms, fuel);
    Expressions expressions = new Expressions(terms, tests, scope);
    List<T> cases = new ArrayList<>();
    try {
      scope.bind(
          binders,
          binder -> grounded.get(binder.slot()),
          () -> translation.apply(scope, expressions).ifPresent(cases::add));
    } catch (Scope.TooLarge tooLarge) {
      return translate(binders, grounded, Grounding.NONE, translation);
    }
    return new Translation<>(cases, expressions.sites());
  }

  /** A set of updates, in which those with one effect are one, whichever process takes them. */
  public Term merged(List<Update> updates) {
    Map<Term, List<Term>> guards = new LinkedHashMap<>();
    List<Term> merged = new ArrayList<>();
    for (Update update : updates) {
      List<Term> names = update.binders().stream().filter(it -> !it.isConstant()).toList();
      Term effect = terms.of(Term.Kind.TUPLE, terms.tuple(names), update.body());
      if (update.guard().canFail()) {
        merged.add(terms.of(Term.Kind.TUPLE, update.guard(), effect));
      } else {
        guards.computeIfAbsent(effect, unseen -> new ArrayList<>()).add(update.guard());
      }
    }
    Algebra algebra = new Algebra(terms);
    guards.forEach(
        (effect, any) ->
            merged.add(terms.of(Term.Kind.TUPLE, algebra.junction(Term.Kind.ANY, any), effect)));
    return terms.set(merged);
  }
}
