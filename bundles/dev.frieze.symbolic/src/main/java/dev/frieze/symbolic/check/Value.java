package dev.frieze.symbolic.check;

import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Storage;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Bits;
import dev.frieze.symbolic.bdd.Diagrams;
import java.util.OptionalLong;

/**
 * The value of an expression in every state at once.
 *
 * @param number meaningless where the value is none
 */
record Value(Bits number, Bdd none) {
  static Value of(Diagrams diagrams, long value) {
    boolean none = value == Domain.NONE;
    return new Value(Bits.of(diagrams, none ? 0 : value), diagrams.truth(none));
  }

  /** What a cell with some code holds. */
  static Value decoded(Storage storage, Bits code) {
    return new Value(
        code.plus(storage.values().least() - storage.reserved()),
        code.lessThan(storage.reserved()));
  }

  Bits encoded(Diagrams diagrams, Storage storage) {
    return Bits.of(diagrams, storage.code(Domain.NONE))
        .where(none, number.plus(storage.reserved() - storage.values().least()));
  }

  /** Its value, if that is the same in every state. */
  OptionalLong constant() {
    if (none.isAll()) {
      return OptionalLong.of(Domain.NONE);
    }
    return none.isEmpty() ? number.constant() : OptionalLong.empty();
  }

  Value where(Bdd states, Value otherwise) {
    return new Value(number.where(states, otherwise.number), states.choose(none, otherwise.none));
  }

  Bdd equalTo(Value other) {
    return none.choose(other.none, number.equalTo(other.number).minus(other.none));
  }

  Bdd outside(Domain domain) {
    Bdd inside = number.lessThan(domain.most() + 1).minus(number.lessThan(domain.least()));
    return domain.optional() ? inside.or(none).not() : inside.minus(none).not();
  }
}
