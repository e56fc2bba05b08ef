package dev.frieze.symmetry.words;

import dev.frieze.symmetry.words.logic.Term;
import dev.frieze.symmetry.words.logic.Terms;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * A symbolic state: for each field of the layout, a term about the word that the rule started on.
 */
final class Store {
  /**
   * A cell or a queue, of which the indices may be unknown.
   *
   * @param choices for each list of indices that it may have, the condition that it does
   * @param process the id of its process; true for a global
   */
  record Address(Map<List<Long>, Term> choices, Term process) {}

  private final Terms terms;
  private final Term[] values;
  private final Term[] written;

  /** The word as it is read. */
  Store(Layout layout, Terms terms) {
    this(terms, new Term[layout.fields().size()]);
    Arrays.setAll(values, field -> layout.letters().read(terms, field, Positions.HERE));
  }

  private Store(Terms terms, Term[] values) {
    this.terms = terms;
    this.values = values;
    this.written = new Term[values.length];
    Arrays.fill(written, terms.of(false));
  }

  /** The same values, with nothing written yet. */
  Store fork() {
    return new Store(terms, values.clone());
  }

  int size() {
    return values.length;
  }

  Term value(int field) {
    return values[field];
  }

  Term written(int field) {
    return written[field];
  }

  void write(int field, Term condition, Term value) {
    values[field] = terms.choose(condition, value, values[field]);
    written[field] = terms.or(condition, written[field]);
  }

  /** Takes over what one of two forks did. */
  void join(Term condition, Store then, Store otherwise) {
    for (int field = 0; field < values.length; field++) {
      values[field] = terms.choose(condition, then.values[field], otherwise.values[field]);
      written[field] =
          terms.or(
              written[field],
              terms.choose(condition, then.written[field], otherwise.written[field]));
    }
  }
}
