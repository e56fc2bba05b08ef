package dev.frieze.channels.terms;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Finds the expressions that tell processes apart. An expression is static if, given the values of
 * its holes, it does not depend on the state; a hole is a binder, or an id that is read from the
 * state. An index test is a static expression with an {@code index}, a {@code succ}, a {@code pred}
 * or an {@code F[e]} in it.
 */
final class IndexTests {
  private final Instance instance;
  private final IdentityHashMap<Expr, Facts> known = new IdentityHashMap<>();

  /**
   * What holds of an expression in every scope.
   *
   * @param holes those of a static expression, binders first and the outermost of them first
   * @param free the binders that it uses and does not bind
   * @param tested those of them that are holes of index tests in it
   * @param truth of a comparison that the bounds of its operands decide
   */
  record Facts(
      boolean isStatic,
      boolean isIndexTest,
      List<Expr> holes,
      List<Binder> free,
      BitSet tested,
      boolean canFailItself,
      Optional<Boolean> truth) {}

  IndexTests(Instance instance) {
    this.instance = instance;
  }

  Facts of(Expr expression) {
    Facts facts = known.get(expression);
    if (facts == null) {
      facts = find(expression);
      known.put(expression, facts);
    }
    return facts;
  }

  static boolean usesIndex(Expr expression) {
    return expression instanceof Expr.Index
        || expression instanceof Expr.Neighbour
        || expression instanceof Expr.Member;
  }

  private Facts find(Expr expression) {
    boolean isStatic = isPure(expression);
    boolean usesIndex = usesIndex(expression);
    List<Expr> holes = new ArrayList<>();
    Map<Integer, Binder> free = new TreeMap<>();
    BitSet tested = new BitSet();
    for (Expr operand : expression.operands()) {
      Facts facts = of(operand);
      isStatic &= facts.isStatic;
      usesIndex |= facts.isIndexTest;
      holes.addAll(facts.holes);
      facts.free.forEach(binder -> free.put(binder.slot(), binder));
      tested.or(facts.tested);
    }
    if (expression instanceof Expr.Bound bound) {
      free.put(bound.binder().slot(), bound.binder());
    } else if (expression instanceof Expr.Quantified quantified) {
      free.remove(quantified.binder().slot());
      tested.clear(quantified.binder().slot());
    }
    boolean isHole =
        !isStatic
            && (expression instanceof Expr.Bound || expression.type().present() instanceof Type.Id);
    boolean isIndexTest = isStatic && usesIndex;
    holes.sort(Comparator.comparingInt(IndexTests::slot));
    if (isIndexTest) {
      holes.stream().filter(Expr.Bound.class::isInstance).forEach(hole -> tested.set(slot(hole)));
    }
    return new Facts(
        isStatic || isHole,
        isIndexTest,
        isHole ? List.of(expression) : isStatic ? holes : List.of(),
        List.copyOf(free.values()),
        tested,
        Bounds.canFailItself(expression, instance),
        Bounds.truth(expression, instance));
  }

  private static int slot(Expr hole) {
    return hole instanceof Expr.Bound bound ? bound.binder().slot() : Binder.SLOTS;
  }

  private static boolean isPure(Expr expression) {
    return usesIndex(expression)
        || expression instanceof Expr.Constant
        || expression instanceof Expr.Param
        || expression instanceof Expr.Not
        || expression instanceof Expr.Binary
        || expression instanceof Expr.Conditional
        || expression instanceof Expr.Fit;
  }
}
