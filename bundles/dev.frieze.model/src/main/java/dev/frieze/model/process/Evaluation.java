package dev.frieze.model.process;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Evaluates expressions in one state, by walking them. */
final class Evaluation {
  private final Instance instance;
  private final int[] codes;
  private long[] bound;

  Evaluation(Instance instance, int[] codes, long[] bound) {
    this.instance = instance;
    this.codes = codes;
    this.bound = bound;
  }

  /** The same binders, in another state. */
  Evaluation in(int[] other) {
    return new Evaluation(instance, other, bound);
  }

  void bind(Binder binder, long value) {
    if (binder.slot() >= bound.length) {
      bound = Arrays.copyOf(bound, binder.slot() + 4);
    }
    bound[binder.slot()] = value;
  }

  void bind(List<Binder> binders, List<Long> values) {
    for (int i = 0; i < binders.size(); i++) {
      bind(binders.get(i), values.get(i));
    }
  }

  boolean holds(Expr condition) {
    return value(condition) != 0;
  }

  List<Long> values(List<Expr> expressions) {
    List<Long> values = new ArrayList<>(expressions.size());
    for (Expr expression : expressions) {
      values.add(value(expression));
    }
    return values;
  }

  /** Throws a {@link Failure} where the expression fails. */
  long value(Expr expression) {
    if (expression instanceof Expr.Constant constant) {
      return constant.value();
    }
    if (expression instanceof Expr.Param param) {
      return requireNonNull(instance.parameters().get(param.parameter().name()));
    }
    if (expression instanceof Expr.Bound name) {
      return bound[name.binder().slot()];
    }
    if (expression instanceof Expr.Read read) {
      return read(instance.storage(read.variable()), read);
    }
    if (expression instanceof Expr.Head head) {
      return read(instance.storages(head.channel()).get(head.field()), head);
    }
    if (expression instanceof Expr.Length length) {
      return length(length.channel(), values(length.operands()));
    }
    if (expression instanceof Expr.Not not) {
      return 1 - value(not.operand());
    }
    if (expression instanceof Expr.Binary binary) {
      return binary(binary);
    }
    if (expression instanceof Expr.Conditional choice) {
      return value(holds(choice.condition()) ? choice.then() : choice.otherwise());
    }
    if (expression instanceof Expr.Quantified quantified) {
      return quantified(quantified);
    }
    if (expression instanceof Expr.Index index) {
      return value(index.process());
    }
    if (expression instanceof Expr.Neighbour neighbour) {
      return Math.floorMod(
          value(neighbour.process()) + neighbour.step(), instance.domain(neighbour.type()).size());
    }
    if (expression instanceof Expr.Deadlocked) {
      return new Interpreter(instance).isDeadlocked(new State(codes)) ? 1 : 0;
    }
    return fitted(expression);
  }

  int length(Channel channel, List<Long> indices) {
    Storage first = instance.storages(channel).get(0);
    int head = first.cell(indices);
    int length = 0;
    while (length < first.capacity() && codes[head + length] != Storage.EMPTY) {
      length++;
    }
    return length;
  }

  private long read(Storage storage, Expr place) {
    return storage.value(codes[storage.cell(values(place.operands()))]);
  }

  private long fitted(Expr fitOrMember) {
    long value = value(fitOrMember.operands().get(0));
    Domain domain = instance.domain(fitOrMember.type());
    if (domain.contains(value)) {
      return value;
    }
    throw new Failure(
        fitOrMember.range(),
        fitOrMember instanceof Expr.Member member
            ? member.family().name() + " has no member " + value
            : value == Domain.NONE
                ? "none is used where a value is needed"
                : "the value " + value + " is outside the range " + domain);
  }

  private long binary(Expr.Binary binary) {
    Operator operator = binary.operator();
    long left = value(binary.left());
    if (operator.isLogical() && operator.apply(left, 0) == operator.apply(left, 1)) {
      return operator.apply(left, 0);
    }
    long right = value(binary.right());
    if (operator.divides() && right == 0) {
      throw new Failure(binary.range(), "this divides by zero");
    }
    try {
      return operator.apply(left, right);
    } catch (ArithmeticException overflow) {
      throw Bounds.tooLarge(binary);
    }
  }

  private long quantified(Expr.Quantified quantified) {
    Domain domain = instance.domain(quantified.binder().type());
    long count = 0;
    for (long place = 0; place < domain.size(); place++) {
      bind(quantified.binder(), domain.value(place));
      count += value(quantified.body());
    }
    return switch (quantified.quantifier()) {
      case FORALL -> count == domain.size() ? 1 : 0;
      case EXISTS -> count > 0 ? 1 : 0;
      case COUNT -> count;
    };
  }
}
