package dev.frieze.symbolic.check;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Bits;
import dev.frieze.symbolic.bdd.Diagrams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Evaluates expressions in every state at once, and gathers the states in which they fail. */
final class Terms {
  /** A count is compared with a number up to this by thresholds, without being added up. */
  private static final int FEW = 16;

  private final Instance instance;
  private final Diagrams diagrams;
  private final IntFunction<Bits> codes;
  private final Map<Integer, Value> bound;
  private final Supplier<Bdd> deadlocked;
  private Bdd failures;

  /** One of the cells that indices may select, and the states in which they do. */
  record Place(int cell, Bdd states) {}

  Terms(Encoding encoding, Supplier<Bdd> deadlocked) {
    this(encoding.instance(), encoding.diagrams(), encoding::code, new HashMap<>(), deadlocked);
  }

  private Terms(
      Instance instance,
      Diagrams diagrams,
      IntFunction<Bits> codes,
      Map<Integer, Value> bound,
      Supplier<Bdd> deadlocked) {
    this.instance = instance;
    this.diagrams = diagrams;
    this.codes = codes;
    this.bound = bound;
    this.deadlocked = deadlocked;
    this.failures = diagrams.zero();
  }

  /** The same binders, with other contents of the cells. */
  Terms in(IntFunction<Bits> other) {
    return new Terms(instance, diagrams, other, bound, deadlocked);
  }

  void bind(Binder binder, Value value) {
    bound.put(binder.slot(), value);
  }

  void bind(Binder binder, long value) {
    bind(binder, Value.of(diagrams, value));
  }

  /** The states in which an evaluation failed since this was last asked. */
  Bdd takeFailures() {
    Bdd taken = failures;
    failures = diagrams.zero();
    return taken;
  }

  Bdd truth(Expr condition) {
    if (condition instanceof Expr.Not not) {
      return truth(not.operand()).not();
    }
    if (condition instanceof Expr.Binary binary) {
      return binary.operator().isLogical() ? logical(binary) : comparison(binary);
    }
    if (condition instanceof Expr.Quantified quantified) {
      return quantified.quantifier() == Expr.Quantifier.FORALL
          ? diagrams.all(bodies(quantified))
          : diagrams.any(bodies(quantified));
    }
    return condition instanceof Expr.Deadlocked
        ? deadlocked.get()
        : value(condition).number().bit(0);
  }

  Value value(Expr expression) {
    if (expression instanceof Expr.Constant || expression instanceof Expr.Param) {
      return Value.of(diagrams, instance.constant(expression));
    }
    if (expression instanceof Expr.Bound name) {
      return requireNonNull(bound.get(name.binder().slot()));
    }
    if (expression instanceof Expr.Read read) {
      return read(instance.storage(read.variable()), read.operands());
    }
    if (expression instanceof Expr.Head head) {
      return read(instance.storages(head.channel()).get(head.field()), head.operands());
    }
    if (expression instanceof Expr.Conditional choice) {
      Bdd condition = truth(choice.condition());
      return only(condition, () -> value(choice.then()), nothing())
          .where(condition, only(condition.not(), () -> value(choice.otherwise()), nothing()));
    }
    if (expression instanceof Expr.Index index) {
      return value(index.process());
    }
    if (expression instanceof Expr.Fit || expression instanceof Expr.Member) {
      Value value = value(expression.operands().get(0));
      Domain domain = instance.domain(expression.type());
      failures = failures.or(value.outside(domain));
      return domain.optional() ? value : new Value(value.number(), diagrams.zero());
    }
    return new Value(
        expression.type() instanceof Type.Bool ? digit(truth(expression)) : number(expression),
        diagrams.zero());
  }

  /** The cells, or the heads of the queues, that some indices may select. */
  List<Place> places(Storage storage, List<Expr> indices) {
    List<Place> places = List.of(new Place(storage.base(), diagrams.one()));
    for (int i = 0; i < indices.size(); i++) {
      Value index = value(indices.get(i));
      Domain extent = storage.extents().get(i);
      OptionalLong constant = index.constant();
      List<Place> longer = new ArrayList<>();
      for (long value :
          (constant.isPresent() ? constant.stream().filter(extent::contains) : extent.values())
              .toArray()) {
        Bdd states = index.equalTo(Value.of(diagrams, value));
        int offset = storage.stride(i) * (int) extent.place(value);
        places.forEach(
            place -> longer.add(new Place(place.cell + offset, place.states.and(states))));
      }
      places = longer;
    }
    return places;
  }

  /** The code of whichever cell is selected. */
  Bits select(List<Place> places, IntFunction<Bits> code) {
    Bits selected = Bits.of(diagrams, 0);
    for (int i = places.size() - 1; i >= 0; i--) {
      selected = code.apply(places.get(i).cell).where(places.get(i).states, selected);
    }
    return selected;
  }

  private Value read(Storage storage, List<Expr> indices) {
    return Value.decoded(storage, select(places(storage, indices), codes));
  }

  private Bits number(Expr expression) {
    if (expression instanceof Expr.Length length) {
      Storage queue = instance.storages(length.channel()).get(0);
      return select(places(queue, length.operands()), head -> length(queue, head));
    }
    if (expression instanceof Expr.Quantified count) {
      return Bits.sum(diagrams, bodies(count).stream().map(this::digit).toList());
    }
    if (expression instanceof Expr.Neighbour neighbour) {
      Bits size = Bits.of(diagrams, instance.domain(neighbour.type()).size());
      return value(neighbour.process()).number().plus(neighbour.step()).dividedBy(size).remainder();
    }
    Expr.Binary binary = (Expr.Binary) expression;
    Bits left = value(binary.left()).number();
    Bits right = value(binary.right()).number();
    if (binary.operator().divides()) {
      failures = failures.or(right.equalTo(0));
    }
    return switch (binary.operator()) {
      case PLUS -> left.plus(right);
      case MINUS -> left.minus(right);
      case TIMES -> left.times(right);
      case DIVIDE -> left.dividedBy(right).quotient();
      default -> left.dividedBy(right).remainder();
    };
  }

  private Bits length(Storage queue, int head) {
    Bits length = Bits.of(diagrams, queue.capacity());
    for (int place = queue.capacity() - 1; place >= 0; place--) {
      length = Bits.of(diagrams, place).where(codes.apply(head + place).equalTo(0), length);
    }
    return length;
  }

  private Bdd logical(Expr.Binary binary) {
    Bdd left = truth(binary.left());
    Bdd open = binary.operator() == Operator.OR ? left.not() : left;
    Bdd right = only(open, () -> truth(binary.right()), diagrams.zero());
    return switch (binary.operator()) {
      case AND -> left.and(right);
      case OR -> left.or(right);
      default -> left.not().or(right);
    };
  }

  private Bdd comparison(Expr.Binary binary) {
    Value right = value(binary.right());
    long limit = right.constant().orElse(-1);
    Value left =
        binary.left() instanceof Expr.Quantified count
                && count.quantifier() == Expr.Quantifier.COUNT
                && limit >= 0
                && limit <= FEW
            ? countUpTo(count, (int) limit + 1)
            : value(binary.left());
    return switch (binary.operator()) {
      case EQUAL -> left.equalTo(right);
      case UNEQUAL -> left.equalTo(right).not();
      case LESS -> left.number().lessThan(right.number());
      case AT_MOST -> right.number().lessThan(left.number()).not();
      case GREATER -> right.number().lessThan(left.number());
      default -> left.number().lessThan(right.number()).not();
    };
  }

  private Value countUpTo(Expr.Quantified count, int ceiling) {
    List<Bdd> bodies = bodies(count);
    Bits sum = Bits.of(diagrams, 0);
    for (int i = bodies.size() - 1; i >= 0; i--) {
      sum = sum.plus(digit(bodies.get(i).minus(sum.equalTo(ceiling))));
    }
    return new Value(sum, diagrams.zero());
  }

  private List<Bdd> bodies(Expr.Quantified quantified) {
    List<Bdd> bodies = new ArrayList<>();
    for (long value : instance.domain(quantified.binder().type()).values().toArray()) {
      bind(quantified.binder(), value);
      int mark = diagrams.mark();
      bodies.add(truth(quantified.body()));
      diagrams.release(mark, bodies.get(bodies.size() - 1), failures);
    }
    return bodies;
  }

  /** Evaluates an operand whose value and failures count only in some states. */
  private <T> T only(Bdd states, Supplier<T> operand, T unused) {
    if (states.isEmpty()) {
      return unused;
    }
    Bdd earlier = takeFailures();
    T result = operand.get();
    failures = earlier.or(states.and(failures));
    return result;
  }

  private Bits digit(Bdd truth) {
    return Bits.unsigned(diagrams, List.of(truth));
  }

  private Value nothing() {
    return Value.of(diagrams, 0);
  }
}
