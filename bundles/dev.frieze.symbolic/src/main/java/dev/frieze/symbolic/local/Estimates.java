package dev.frieze.symbolic.local;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Type;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Evaluates expressions as far as one process's local state decides them, and notes the slots that
 * they use. An id of its family is that of the {@link #FOCUS} or of some {@link #OTHER} member.
 */
final class Estimates {
  static final long UNKNOWN = Long.MAX_VALUE;
  static final long FAILS = Long.MAX_VALUE - 1;
  static final long FOCUS = 0;
  static final long OTHER = 1;

  /** The values of a binder are tried one by one up to this many. */
  private static final int FEW = 256;

  private final Locals locals;
  private final Instance instance;
  private final List<Local> ranking;
  private final IdentityHashMap<Expr, Boolean> rightFirst = new IdentityHashMap<>();
  private BitSet used = new BitSet();

  /** The slots that a place may be, and whether it is surely one of the focus's. */
  record Reach(List<Integer> slots, boolean sure) {}

  /** The ranking has the locals that say most about the program point first. */
  Estimates(Locals locals, List<Local> ranking) {
    this.locals = locals;
    this.instance = locals.instance();
    this.ranking = ranking;
  }

  /** The slots that were read before they were assigned, since this was last asked. */
  BitSet takeUsed() {
    BitSet taken = used;
    used = new BitSet();
    return taken;
  }

  /** Values that between them stand for all of a binder's. */
  long[] cases(Binder binder) {
    Domain domain = instance.domain(binder.type());
    if (locals.isMember(binder.type())) {
      return LongStream.of(Domain.NONE, FOCUS, OTHER).filter(domain::contains).toArray();
    }
    return domain.size() > FEW || (binder.type().present() instanceof Type.Id && domain.size() > 1)
        ? new long[] {UNKNOWN}
        : domain.values().toArray();
  }

  static boolean isKnown(long value) {
    return value < FAILS;
  }

  long value(Expr expression, Probe probe) {
    if (expression instanceof Expr.Constant || expression instanceof Expr.Param) {
      return instance.constant(expression);
    }
    if (expression instanceof Expr.Bound name) {
      return probe.bound().getOrDefault(name.binder().slot(), UNKNOWN);
    }
    if (expression instanceof Expr.Binary binary) {
      return binary.operator().isLogical() ? logical(binary, probe) : strict(binary, probe);
    }
    if (expression instanceof Expr.Conditional choice) {
      long condition = value(choice.condition(), probe);
      if (condition != UNKNOWN) {
        return condition == FAILS
            ? FAILS
            : value(condition != 0 ? choice.then() : choice.otherwise(), probe);
      }
      long then = value(choice.then(), probe);
      return then == value(choice.otherwise(), probe) ? then : UNKNOWN;
    }
    if (expression instanceof Expr.Quantified quantified) {
      for (long value : cases(quantified.binder())) {
        value(quantified.body(), probe.binding(quantified.binder(), value));
      }
      return UNKNOWN;
    }
    if (expression instanceof Expr.Not || expression instanceof Expr.Fit) {
      long value = value(expression.operands().get(0), probe);
      if (!isKnown(value)) {
        return value;
      }
      return expression instanceof Expr.Not
          ? 1 - value
          : instance.domain(expression.type()).contains(value) ? value : FAILS;
    }
    return read(expression, probe);
  }

  /** Evaluates the indices of a local. */
  Reach reach(Local local, List<Expr> indices, Probe probe) {
    List<Long> at = indices.stream().map(index -> value(index, probe)).toList();
    long owner = local.owner() < 0 ? FOCUS : at.get(local.owner());
    List<Long> others = local.others(at);
    if (owner == OTHER || at.contains(FAILS)) {
      return new Reach(List.of(), false);
    }
    boolean exact =
        !others.contains(UNKNOWN)
            && local.others(local.storage().indices()).stream().noneMatch(locals::isMember);
    return exact
        ? new Reach(List.of(local.slot(others)), owner == FOCUS)
        : new Reach(local.mask().stream().boxed().toList(), false);
  }

  /** Reads a slot. */
  int code(int slot, Probe probe) {
    if (!probe.assigned().get(slot)) {
      used.set(slot);
    }
    return probe.codes().get(slot);
  }

  private long read(Expr expression, Probe probe) {
    Optional<Local> local = locals.readBy(expression);
    if (local.isEmpty()) {
      expression.operands().forEach(operand -> value(operand, probe));
      return UNKNOWN;
    }
    Reach reach = reach(local.get(), expression.operands(), probe);
    int code = Probe.UNKNOWN;
    for (int slot : reach.slots) {
      code = code(slot, probe);
    }
    return reach.sure && code != Probe.UNKNOWN ? local.get().value(expression, code) : UNKNOWN;
  }

  private long strict(Expr.Binary binary, Probe probe) {
    long left = value(binary.left(), probe);
    long right = value(binary.right(), probe);
    if (left == FAILS || right == FAILS || (binary.operator().divides() && right == 0)) {
      return FAILS;
    }
    boolean strangers = left == OTHER && right == OTHER && locals.isMember(binary.left().type());
    return left == UNKNOWN || right == UNKNOWN || strangers
        ? UNKNOWN
        : binary.operator().apply(left, right);
  }

  /** In {@code x > 0 && pc == a} the second operand goes first, so that x is used only at a. */
  private long logical(Expr.Binary binary, Probe probe) {
    Operator operator = binary.operator();
    boolean swapped =
        rightFirst.computeIfAbsent(
            binary,
            both -> rank(binary.right()) < rank(binary.left()) && !Bounds.canFail(both, instance));
    long first = value(swapped ? binary.right() : binary.left(), probe);
    long decisive = operator == Operator.AND ? 0 : 1;
    if (first == FAILS || decides(operator, !swapped, first)) {
      return first == FAILS ? FAILS : decisive;
    }
    long second = value(swapped ? binary.left() : binary.right(), probe);
    if (decides(operator, swapped, second)) {
      return decisive;
    }
    return first == UNKNOWN ? UNKNOWN : isKnown(second) ? 1 - decisive : second;
  }

  private static boolean decides(Operator operator, boolean left, long value) {
    return value == (operator == Operator.OR || (operator == Operator.IMPLIES && !left) ? 1 : 0);
  }

  private int rank(Expr expression) {
    return expression
        .walk()
        .flatMap(part -> locals.readBy(part).stream())
        .mapToInt(ranking::indexOf)
        .min()
        .orElse(Integer.MAX_VALUE);
  }
}
