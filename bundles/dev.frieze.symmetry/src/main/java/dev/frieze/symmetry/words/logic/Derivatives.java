package dev.frieze.symmetry.words.logic;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;

/** What is left of a term to be read from the rest of a word, as a function of the next letter. */
final class Derivatives {
  private final Terms terms;
  private final Long2ObjectMap<Int2ObjectMap<Term>> known = new Long2ObjectOpenHashMap<>();

  Derivatives(Terms terms) {
    this.terms = terms;
  }

  /**
   * The derivative of a term that does not ask about the next letter yet.
   *
   * @param here the free variables that stand for that letter's position; the others come later
   */
  Term of(Term term, long here) {
    if (term.isConstant()) {
      return term;
    }
    long placed = here & term.free();
    Int2ObjectMap<Term> done =
        known.computeIfAbsent(placed, (long unused) -> new Int2ObjectOpenHashMap<>());
    Term derivative = done.get(term.id());
    if (derivative == null) {
      derivative =
          terms.select(
              of(terms.question(term), placed), answer -> of(term.child((int) answer), placed));
      done.put(term.id(), derivative);
    }
    return derivative;
  }

  /** The value of a term without free variables at the end of the word, where each sum is 0. */
  static long atEnd(Term term) {
    return term.isConstant() ? term.value() : atEnd(term.child(0));
  }

  private Term of(Question question, long here) {
    if (question instanceof Question.Sum sum) {
      long bound = 1L << sum.position();
      return terms.apply(
          of(sum.weight(), here | bound),
          terms.answer(sum, of(sum.weight(), here & ~bound)),
          sum::add);
    }
    long placed = question.free() & here;
    if (placed == 0) {
      return terms.answer(question);
    }
    if (question instanceof Question.Order order) {
      return terms.of(placed == (order.strict() ? 1L << order.left() : question.free()));
    }
    return terms.first(((Question.At) question).track());
  }
}
