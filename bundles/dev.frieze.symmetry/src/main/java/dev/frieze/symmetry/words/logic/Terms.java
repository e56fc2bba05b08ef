package dev.frieze.symmetry.words.logic;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Tuples;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;

/** Makes decision diagrams, each once. For one thread. */
public final class Terms {
  /** Variables below this are free; a sum binds the first one from here that it does not use. */
  public static final int FREE = 32;

  private static final int FIRST_SUM = 1 << 20;
  private static final int FIRST_AT = 1 << 30;
  private static final int BYTES_PER_TERM = 200;

  private final List<Term> all = new ArrayList<>();
  private final Long2ObjectMap<Term> leaves = new Long2ObjectOpenHashMap<>();
  private final Tuples shapes = new Tuples();
  private final List<Term> branches = new ArrayList<>();
  private final Int2ObjectMap<Question> questions = new Int2ObjectOpenHashMap<>();
  private final Map<Question, Integer> sums = new HashMap<>();
  private final int tracks;
  private final Allowance allowance;

  Terms(int[] arities, Allowance allowance) {
    this.tracks = arities.length;
    this.allowance = allowance;
    for (int track = 0; track < tracks; track++) {
      rank(new Question.Next(track, arities[track]));
    }
  }

  public Term of(long value) {
    return leaves.computeIfAbsent(value, (long fresh) -> keep(new Term(all.size(), fresh)));
  }

  public Term of(boolean value) {
    return of(value ? 1 : 0);
  }

  /** A track of the first letter. */
  Term first(int track) {
    return answer(questions.get(track));
  }

  /** A track of the letter at a position. */
  Term at(int position, int track) {
    return answer(new Question.At(position, track, arity(track)));
  }

  /** The other variable of a term that says only that two are the same. */
  public OptionalInt sameAs(Term term, int position) {
    int other = Long.numberOfTrailingZeros(term.free() & ~(1L << position));
    return other < FREE && term.equals(same(position, other))
        ? OptionalInt.of(other)
        : OptionalInt.empty();
  }

  public Term before(int left, int right) {
    return left == right ? of(false) : answer(new Question.Order(left, right, true));
  }

  public Term same(int one, int other) {
    return one == other
        ? of(true)
        : answer(new Question.Order(Math.min(one, other), Math.max(one, other), false));
  }

  /** The sum of a weight, never negative, over all values of a variable; at most the cap. */
  public Term sum(int position, Term weight, int cap) {
    return bind(position, weight, cap + 1, Question.Addition.CAPPED);
  }

  /** The remainder of such a sum. */
  public Term remainder(int position, Term weight, int modulus) {
    return bind(
        position,
        map(weight, value -> Math.floorMod(value, modulus)),
        modulus,
        Question.Addition.MODULAR);
  }

  /** The value of a weight, below a bound, that is 0 at all positions but one. */
  public Term pick(int position, Term weight, int bound) {
    Digits digits = new Digits(bound);
    return digits.join(
        this,
        place ->
            bind(
                position,
                digits.of(this, weight, place),
                digits.arity(place),
                Question.Addition.FIRST));
  }

  public Term map(Term term, LongUnaryOperator function) {
    return apply(term, term, (value, same) -> function.applyAsLong(value));
  }

  public Term apply(Term left, Term right, LongBinaryOperator function) {
    return apply(left, right, function, new Long2ObjectOpenHashMap<>());
  }

  public Term not(Term condition) {
    return choose(condition, of(false), of(true));
  }

  public Term and(Term one, Term other) {
    return choose(one, other, of(false));
  }

  public Term or(Term one, Term other) {
    return choose(one, of(true), other);
  }

  public Term equal(Term one, Term other) {
    return apply(one, other, (a, b) -> a == b ? 1 : 0);
  }

  public Term equal(Term term, long value) {
    return equal(term, of(value));
  }

  /** Any value but 0 counts as true. */
  public Term choose(Term condition, Term then, Term otherwise) {
    if (condition.isConstant()) {
      return condition.is(0) ? otherwise : then;
    }
    return choose(condition, then, otherwise, new Tuples(), new Int2ObjectOpenHashMap<>());
  }

  /** The case that a term's value names. */
  public Term select(Term selector, LongFunction<Term> cases) {
    return select(selector, cases, new Int2ObjectOpenHashMap<>());
  }

  /** The term with one free variable in place of another. */
  public Term rename(Term term, int from, int to) {
    return from == to ? term : rename(term, from, to, new Int2ObjectOpenHashMap<>());
  }

  int arity(int track) {
    return questions.get(track).arity();
  }

  Term term(int id) {
    return all.get(id);
  }

  Question question(Term branch) {
    return questions.get(branch.rank());
  }

  /** A sum, with the questions about the next letter moved out of it. */
  Term answer(Question.Sum sum, Term weight) {
    return hoisted(sum, weight, new Int2ObjectOpenHashMap<>());
  }

  private Term hoisted(Question.Sum sum, Term weight, Int2ObjectMap<Term> done) {
    if (weight.rank() >= tracks) {
      return weight.is(0)
          ? weight
          : answer(new Question.Sum(sum.position(), weight, sum.arity(), sum.addition()));
    }
    Term known = done.get(weight.id());
    if (known == null) {
      known = branch(weight.rank(), answer -> hoisted(sum, weight.child(answer), done));
      done.put(weight.id(), known);
    }
    return known;
  }

  /** Naming the variable by the height makes sums equal that differ only in its name. */
  private Term bind(int position, Term weight, int arity, Question.Addition addition) {
    int bound = FREE + weight.height();
    if (bound >= Long.SIZE) {
      throw new Exhausted(Verdict.Unknown.BOUND, "its quantifiers are nested too deeply");
    }
    Term body = rename(weight, position, bound);
    return answer(new Question.Sum(bound, body, arity, addition), body);
  }

  private Term rename(Term term, int from, int to, Int2ObjectMap<Term> done) {
    if ((term.free() >>> from & 1) == 0) {
      return term;
    }
    Term known = done.get(term.id());
    if (known == null) {
      Question question = question(term);
      IntUnaryOperator name = position -> position == from ? to : position;
      Term answer;
      if ((question.free() >>> from & 1) == 0) {
        answer = answer(question);
      } else if (question instanceof Question.At at) {
        answer = at(to, at.track());
      } else if (question instanceof Question.Order order) {
        int left = name.applyAsInt(order.left());
        int right = name.applyAsInt(order.right());
        answer = order.strict() ? before(left, right) : same(left, right);
      } else {
        answer =
            answer(
                (Question.Sum) question,
                rename(((Question.Sum) question).weight(), from, to, done));
      }
      known = select(answer, value -> rename(term.child((int) value), from, to, done));
      done.put(term.id(), known);
    }
    return known;
  }

  private Term select(Term selector, LongFunction<Term> cases, Int2ObjectMap<Term> done) {
    Term known = done.get(selector.id());
    if (known == null) {
      if (selector.isConstant()) {
        known = cases.apply(selector.value());
      } else {
        Map<Term, Integer> distinct = new LinkedHashMap<>();
        int[] places = new int[question(selector).arity()];
        for (int answer = 0; answer < places.length; answer++) {
          Term option = select(selector.child(answer), cases, done);
          places[answer] = distinct.computeIfAbsent(option, fresh -> distinct.size());
        }
        known = insert(selector.rank(), places, List.copyOf(distinct.keySet()), new HashMap<>());
      }
      done.put(selector.id(), known);
    }
    return known;
  }

  /**
   * The choice by one question, whose answers give places among terms that may ask earlier ones.
   */
  private Term insert(int rank, int[] places, List<Term> options, Map<List<Term>, Term> done) {
    Term known = done.get(options);
    if (known == null) {
      int top = Math.min(rank, options.stream().mapToInt(Term::rank).min().orElseThrow());
      known =
          branch(
              top,
              answer ->
                  top == rank
                      ? options.get(places[answer]).given(rank, answer)
                      : insert(rank, places, given(options, top, answer), done));
      done.put(options, known);
    }
    return known;
  }

  private static List<Term> given(List<Term> terms, int rank, int answer) {
    Term[] rest = new Term[terms.size()];
    Arrays.setAll(rest, i -> terms.get(i).given(rank, answer));
    return Arrays.asList(rest);
  }

  private Term apply(
      Term left, Term right, LongBinaryOperator function, Long2ObjectMap<Term> done) {
    if (left.isConstant() && right.isConstant()) {
      return of(function.applyAsLong(left.value(), right.value()));
    }
    long key = (long) left.id() << Integer.SIZE | right.id();
    Term known = done.get(key);
    if (known == null) {
      int top = Math.min(left.rank(), right.rank());
      known = branch(top, i -> apply(left.given(top, i), right.given(top, i), function, done));
      done.put(key, known);
    }
    return known;
  }

  private Term choose(
      Term condition, Term then, Term otherwise, Tuples keys, Int2ObjectMap<Term> done) {
    if (condition.isConstant() || then.equals(otherwise)) {
      return condition.is(0) ? otherwise : then;
    }
    int key = keys.number(condition.id(), then.id(), otherwise.id());
    Term known = done.get(key);
    if (known == null) {
      int top = Math.min(condition.rank(), Math.min(then.rank(), otherwise.rank()));
      known =
          branch(
              top,
              i ->
                  choose(
                      condition.given(top, i),
                      then.given(top, i),
                      otherwise.given(top, i),
                      keys,
                      done));
      done.put(key, known);
    }
    return known;
  }

  Term answer(Question question) {
    return branch(rank(question), this::of);
  }

  /**
   * The next letter comes first, then the order of positions, then sums, and last the letters at
   * positions, track by track: so a diagram that compares letters need not remember one whole.
   */
  private int rank(Question question) {
    int rank;
    if (question instanceof Question.Next next) {
      rank = next.track();
    } else if (question instanceof Question.Order order) {
      rank = tracks + 2 * (order.left() * Long.SIZE + order.right()) + (order.strict() ? 1 : 0);
    } else if (question instanceof Question.At at) {
      rank = FIRST_AT + at.track() * Long.SIZE + at.position();
    } else {
      rank = sums.computeIfAbsent(question, fresh -> FIRST_SUM + sums.size());
    }
    questions.putIfAbsent(rank, question);
    return rank;
  }

  private Term branch(int rank, IntFunction<Term> childAt) {
    Question question = questions.get(rank);
    Term[] children = new Term[question.arity()];
    int[] shape = new int[children.length + 1];
    boolean alike = true;
    for (int answer = 0; answer < children.length; answer++) {
      children[answer] = childAt.apply(answer);
      shape[answer] = children[answer].id();
      alike &= shape[answer] == shape[0];
    }
    allowance.permit(2 * shapes.bytes() + (long) BYTES_PER_TERM * all.size());
    if (alike) {
      return children[0];
    }
    shape[children.length] = rank;
    int number = shapes.number(shape);
    if (number == branches.size()) {
      branches.add(keep(new Term(all.size(), rank, question, children)));
    }
    return branches.get(number);
  }

  private Term keep(Term term) {
    all.add(term);
    return term;
  }
}
