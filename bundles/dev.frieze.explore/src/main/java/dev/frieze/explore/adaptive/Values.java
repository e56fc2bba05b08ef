package dev.frieze.explore.adaptive;

import static java.util.Objects.requireNonNull;

import dev.frieze.channels.terms.Term;
import dev.frieze.channels.terms.Terms;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Storage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates terms on all the states of an annotated one at once. Ids are renamed along with their
 * owners, so only an index test can tell those states apart; where one does and it matters, the
 * value is {@link #OPEN} and there is a {@link Question}.
 */
final class Values {
  static final long FAILED = Long.MAX_VALUE - 1;
  static final long OPEN = Long.MAX_VALUE;

  private final Terms terms;
  private final Instance instance;
  private final LongSupplier deadlocked;
  private final long[] names = new long[Binder.SLOTS];
  private final Map<Term, Cases> tables = new HashMap<>();
  private int[] state = {};
  private Partition partition = Partition.labelled(0, point -> point);
  private @Nullable Question question;

  Values(Terms terms, LongSupplier deadlocked) {
    this.terms = terms;
    this.deadlocked = deadlocked;
    instance = terms.points().instance();
  }

  static boolean isValue(long value) {
    return value < FAILED;
  }

  void turnTo(int[] codes, Partition cells) {
    state = codes;
    partition = cells;
  }

  void bind(Term name, long value) {
    names[Terms.slot(name)] = value;
  }

  /** That of the last value that was open. */
  Question question() {
    return requireNonNull(question);
  }

  long ask(Question open) {
    question = open;
    return OPEN;
  }

  long of(Term term) {
    return switch (term.kind()) {
      case NUMBER -> term.value();
      case FAIL -> FAILED;
      case NAME -> names[Terms.slot(term)];
      case POINT -> member(term);
      case READ -> read(storage(term, 0), cell(term, 0));
      case HEAD -> {
        int field = (int) term.value();
        yield read(storage(term.operand(0), field), cell(term.operand(0), field));
      }
      case LENGTH -> length(term.operand(0));
      case DEADLOCKED -> deadlocked.getAsLong();
      case ALL, ANY, FORALL, EXISTS, SUM, COUNT -> fold(term);
      case IF -> choice(term);
      case SWITCH -> lookUp(term);
      case NOT, FIT -> unary(term, of(term.operand(0)));
      default -> binary(term);
    };
  }

  /** That of a variable, or of one field of a queue. */
  Storage storage(Term place, int field) {
    return place.kind() == Term.Kind.READ
        ? instance.storage(instance.system().variables().get((int) place.value()))
        : instance.storages(instance.system().channels().get((int) place.value())).get(field);
  }

  /** The cell of a variable, or the head of one field of a queue; or no value. */
  long cell(Term place, int field) {
    if (place.kind() == Term.Kind.FAIL) {
      return FAILED;
    }
    Storage storage = storage(place, field);
    long offset = 0;
    for (int i = 0; i < place.operands().size(); i++) {
      long index = of(place.operand(i));
      if (!isValue(index)) {
        return index;
      }
      Domain extent = storage.extents().get(i);
      offset = offset * extent.size() + extent.place(index);
    }
    return storage.base() + offset * Math.max(1, storage.capacity());
  }

  long length(Term queue) {
    long head = cell(queue, 0);
    if (!isValue(head)) {
      return head;
    }
    int length = 0;
    while (length < storage(queue, 0).capacity() && state[(int) head + length] != Storage.EMPTY) {
      length++;
    }
    return length;
  }

  private long read(Storage storage, long cell) {
    return isValue(cell) ? storage.value(state[(int) cell]) : cell;
  }

  /** Which process has a given index is known only once that index is a cell of its own. */
  private long member(Term constant) {
    int point = (int) constant.value();
    return partition.cellWith(point).length == 1
        ? terms.value(constant)
        : ask(new Question(point, other -> other == point ? 1 : 0));
  }

  private long lookUp(Term choice) {
    long subject = of(choice.operand(0));
    if (subject == OPEN) {
      return OPEN;
    }
    Cases cases = tables.computeIfAbsent(choice, unseen -> new Cases(choice, terms));
    int point = cases.point(subject);
    if (point >= 0) {
      int cell = partition.cellOf(point);
      for (int other = cell; other < partition.points(); other++) {
        if (partition.cellOf(other) == cell && cases.caseOf(other) != cases.caseOf(point)) {
          return ask(new Question(point, cases::caseOf));
        }
      }
    }
    return of(cases.result(subject));
  }

  private long choice(Term choice) {
    long condition = of(choice.operand(0));
    if (condition == OPEN && !choice.operand(0).canFail()) {
      Question first = question();
      long then = of(choice.operand(1));
      return then != OPEN && then == of(choice.operand(2)) ? then : ask(first);
    }
    return isValue(condition) ? of(choice.operand(condition != 0 ? 1 : 2)) : condition;
  }

  /** Where nothing can fail, one operand may decide although others are open. */
  private long fold(Term term) {
    Term.Kind kind = term.kind();
    boolean adds = kind == Term.Kind.SUM || kind == Term.Kind.COUNT;
    long neutral = (adds || kind == Term.Kind.ANY || kind == Term.Kind.EXISTS) ? 0 : 1;
    Domain domain = kind.commutes() ? null : terms.sort(term.operand(0)).domain();
    long size = domain == null ? term.operands().size() : domain.size();
    long result = neutral;
    Question first = null;
    for (long place = 0; place < size; place++) {
      if (domain != null) {
        bind(term.operand(0), domain.value(place));
      }
      long value = of(term.operand(domain == null ? (int) place : 1));
      if (value == FAILED || (value == OPEN && (adds || term.canFail()))) {
        return value;
      }
      if (value == OPEN) {
        first = first == null ? question : first;
      } else if (value != neutral) {
        result = adds ? result + value : value;
        if (!adds && !term.canFail()) {
          return result;
        }
      }
    }
    return first == null ? result : ask(first);
  }

  private long unary(Term term, long operand) {
    if (!isValue(operand)) {
      return operand;
    }
    if (term.kind() == Term.Kind.NOT) {
      return 1 - operand;
    }
    return terms.sort(term).domain().contains(operand) ? operand : FAILED;
  }

  private long binary(Term term) {
    long left = of(term.operand(0));
    long right = isValue(left) ? of(term.operand(1)) : left;
    if (!isValue(right)) {
      return right;
    }
    Operator operator =
        switch (term.kind()) {
          case EQUAL -> Operator.EQUAL;
          case LESS -> Operator.LESS;
          case PRODUCT -> Operator.TIMES;
          case MINUS -> Operator.MINUS;
          case DIVIDE -> Operator.DIVIDE;
          case REMAINDER -> Operator.REMAINDER;
          default -> throw new IllegalArgumentException(term.kind() + " has no value");
        };
    return operator.divides() && right == 0 ? FAILED : operator.apply(left, right);
  }
}
