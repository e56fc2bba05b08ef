package dev.frieze.channels.terms;

import dev.frieze.channels.terms.Term.Kind;
import dev.frieze.model.Budget;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the terms of one instance, each once. For one thread at a time. */
public final class Terms {
  private static final int BYTES_PER_OPERAND = 4;
  private static final int BYTES_PER_TERM = 160;
  private static final Comparator<Term> BY_NUMBER = Comparator.comparingInt(Term::number);

  private final Points points;
  private final Budget budget;
  private final Map<Key, Term> made = new HashMap<>();
  private final Map<Long, Term> numbers = new HashMap<>();
  private final @Nullable Term[] ofPoints;
  private final List<Sort> sorts = new ArrayList<>();
  private final IdentityHashMap<Type, Sort> ofTypes = new IdentityHashMap<>();
  private final int[] values;
  private long bytes;

  /** Written out, since the methods that a record is given start slowly. */
  private record Key(Kind kind, long value, List<Term> operands) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && kind == key.kind
          && value == key.value
          && operands.equals(key.operands);
    }

    @Override
    public int hashCode() {
      return 31 * (61 * Long.hashCode(value) + kind.hashCode()) + operands.hashCode();
    }
  }

  public Terms(Points points, Budget budget) {
    this.points = points;
    this.budget = budget;
    ofPoints = new Term[points.count()];
    values = new int[points.count()];
    for (Type sort : points.sorts()) {
      int first = points.first(sort);
      int size = (int) points.instance().domain(sort).size();
      IntStream.range(0, size).forEach(value -> values[first + value] = value);
    }
  }

  public Points points() {
    return points;
  }

  public Budget budget() {
    return budget;
  }

  /** The term as it is given, but for the order of operands that commute. */
  public Term of(Kind kind, long value, List<Term> operands) {
    List<Term> ordered = operands;
    if (kind.commutes()) {
      ordered = new ArrayList<>(operands);
      ordered.sort(BY_NUMBER);
    }
    Key key = new Key(kind, value, List.copyOf(ordered));
    Term term = made.get(key);
    if (term == null) {
      bytes += BYTES_PER_TERM + (long) BYTES_PER_OPERAND * operands.size();
      budget.permit(bytes);
      term = new Term(made.size(), kind, value, key.operands());
      made.put(key, term);
    }
    return term;
  }

  public Term of(Kind kind, Term... operands) {
    return of(kind, 0, List.of(operands));
  }

  public Term tuple(List<Term> operands) {
    return of(Kind.TUPLE, 0, operands);
  }

  public Term bag(List<Term> operands) {
    return of(Kind.BAG, 0, operands);
  }

  /** A bag without repeats. */
  public Term set(List<Term> operands) {
    return bag(List.copyOf(new LinkedHashSet<>(operands)));
  }

  public Term fail() {
    return of(Kind.FAIL);
  }

  public Term number(long value) {
    Term known = numbers.get(value);
    if (known == null) {
      known = of(Kind.NUMBER, value, List.of());
      numbers.put(value, known);
    }
    return known;
  }

  public Term truth(boolean value) {
    return number(value ? 1 : 0);
  }

  public Term point(int point) {
    Term known = ofPoints[point];
    if (known == null) {
      known = of(Kind.POINT, point, List.of());
      ofPoints[point] = known;
    }
    return known;
  }

  public Term constant(Sort sort, long value) {
    return sort.first() < 0 || value == Domain.NONE
        ? number(value)
        : point(sort.first() + (int) value);
  }

  /** What a number or a point is as a value of its type. */
  public long value(Term constant) {
    return constant.kind() == Kind.POINT ? values[(int) constant.value()] : constant.value();
  }

  public Sort sort(Type type) {
    return ofTypes.computeIfAbsent(
        type, unseen -> new Sort(points.instance().domain(type), points.first(type)));
  }

  /** That of a name or of a fit. */
  public Sort sort(Term term) {
    return sorts.get((int) (term.value() / Binder.SLOTS));
  }

  /** Where a name's value is kept: after those of the names that are in scope round it. */
  public static int slot(Term name) {
    return (int) (name.value() % Binder.SLOTS);
  }

  Term name(Sort sort, int slot) {
    return of(Kind.NAME, place(sort) * Binder.SLOTS + slot, List.of());
  }

  Term fit(Sort sort, Term operand) {
    if (operand.isConstant()) {
      return operand.canFail() || sort.domain().contains(value(operand)) ? operand : fail();
    }
    return of(Kind.FIT, place(sort) * Binder.SLOTS, List.of(operand));
  }

  /** The term with each point replaced by its image. */
  public Term rename(Term term, Permutation renaming) {
    return rename(term, renaming, new HashMap<>());
  }

  private Term rename(Term term, Permutation renaming, Map<Term, Term> done) {
    if (!term.hasPoints()) {
      return term;
    }
    if (term.kind() == Kind.POINT) {
      return point(renaming.image((int) term.value()));
    }
    Term image = done.get(term);
    if (image == null) {
      List<Term> operands = new ArrayList<>();
      term.operands().forEach(operand -> operands.add(rename(operand, renaming, done)));
      image = of(term.kind(), term.value(), operands);
      done.put(term, image);
    }
    return image;
  }

  private long place(Sort sort) {
    if (!sorts.contains(sort)) {
      sorts.add(sort);
    }
    return sorts.indexOf(sort);
  }
}
