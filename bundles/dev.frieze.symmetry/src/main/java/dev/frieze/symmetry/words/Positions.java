package dev.frieze.symmetry.words;

import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import dev.frieze.symmetry.words.logic.Term;
import dev.frieze.symmetry.words.logic.Terms;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/**
 * Terms about processes. An id is the condition that it names the process at {@link #HERE}, and
 * none is false. A local variable is its value at {@link #HERE}.
 */
final class Positions {
  static final int HERE = 0;

  private final Terms terms;
  private int depth;

  Positions(Terms terms) {
    this.terms = terms;
  }

  /** Lends a variable that no term in use has free. */
  <T> T with(IntFunction<T> user) {
    if (++depth == Terms.FREE) {
      throw new Exhausted(Verdict.Unknown.BOUND, "its quantifiers are nested too deeply");
    }
    T result = user.apply(depth);
    depth--;
    return result;
  }

  Term id(int position) {
    return terms.same(HERE, position);
  }

  /** A term about each position, as one about {@link #HERE}. */
  Term each(IntFunction<Term> body) {
    return with(position -> terms.rename(body.apply(position), position, HERE));
  }

  Term somewhere(Term condition) {
    return terms.sum(HERE, condition, 1);
  }

  Term everywhere(Term condition) {
    return terms.not(somewhere(terms.not(condition)));
  }

  /** A local's value at the process that an id names. */
  Term at(Term id, Term local) {
    return at(id, position -> terms.rename(local, HERE, position));
  }

  /** A term about the process that an id names. For none, it is any of its values. */
  Term at(Term id, IntFunction<Term> body) {
    OptionalInt known = terms.sameAs(id, HERE);
    if (known.isPresent()) {
      return body.apply(known.getAsInt());
    }
    return with(
        position -> {
          Term term = body.apply(position);
          List<Long> values = List.copyOf(term.values());
          Term place = terms.map(term, value -> Collections.binarySearch(values, value));
          Term named = terms.rename(id, HERE, position);
          return terms.map(
              terms.pick(position, terms.and(named, place), values.size()),
              found -> values.get((int) found));
        });
  }

  Term equal(Term id, Term other) {
    if (terms.sameAs(id, HERE).isPresent()) {
      return at(id, other);
    }
    return terms.sameAs(other, HERE).isPresent()
        ? at(other, id)
        : everywhere(terms.equal(id, other));
  }

  Term isNone(Term id) {
    return terms.sameAs(id, HERE).isPresent() ? terms.of(false) : terms.not(somewhere(id));
  }

  /** The next process round the ring, or the one before. */
  Term neighbour(Term id, int step) {
    return at(id, position -> step > 0 ? follows(position, HERE) : follows(HERE, position));
  }

  /** A weight whose sum is the index of a process. */
  Term index(Term id) {
    return at(id, position -> terms.before(HERE, position));
  }

  private Term follows(int one, int next) {
    return with(
        other -> {
          Term after = terms.before(one, other);
          Term before = terms.before(other, next);
          Term between =
              terms.choose(
                  terms.before(one, next),
                  terms.sum(other, terms.and(after, before), 1),
                  terms.or(terms.sum(other, after, 1), terms.sum(other, before, 1)));
          return terms.not(between);
        });
  }
}
