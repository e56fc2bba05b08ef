package dev.frieze.symmetry.words;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Irregular;
import dev.frieze.symmetry.words.logic.Term;
import dev.frieze.symmetry.words.logic.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What all parts of one compilation share.
 *
 * @param bound the value of each binder, by its slot
 */
record Context(
    Layout layout, Terms terms, Positions positions, Numbers numbers, Map<Integer, Value> bound) {
  Growth growth() {
    return layout.growth();
  }

  Instance base() {
    return growth().base();
  }

  void bind(Binder binder, Term value) {
    bound.put(binder.slot(), numbers.of(value));
  }

  Value valueOf(Binder binder) {
    return requireNonNull(bound.get(binder.slot()));
  }

  /** The same, with no binder in scope. */
  Context unbound() {
    return new Context(layout, terms, positions, numbers, new HashMap<>());
  }

  /** Whether a binder ranges over the positions. */
  boolean isPosition(Binder binder) {
    return growth().isPosition(binder.type());
  }

  /** The values of a binder that are no positions. As an id, none is false. */
  List<Term> constants(Binder binder) {
    Domain domain = growth().domain(binder.type(), binder.range(), "'" + binder.name() + "'");
    if (isPosition(binder)) {
      return domain.optional() ? List.of(terms.of(false)) : List.of();
    }
    if (domain.size() > Layout.LETTERS) {
      throw new Irregular(binder.range(), "'" + binder.name() + "' has too many values");
    }
    return domain.values().mapToObj(terms::of).toList();
  }
}
