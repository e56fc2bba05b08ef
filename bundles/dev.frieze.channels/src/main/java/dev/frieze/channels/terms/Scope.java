package dev.frieze.channels.terms;

import dev.frieze.model.process.Binder;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What the binders stand for during one translation. A binder is either a name, or is grounded: the
 * text in its scope is written out for each of its values.
 */
final class Scope {
  private final Terms terms;
  private final boolean grounds;
  private final Term[] bound = new Term[Binder.SLOTS];
  private int names;
  private long fuel;

  /** Ends a translation that grounds too much. */
  static final class TooLarge extends RuntimeException {
    TooLarge() {
      super(null, null, false, false);
    }
  }

  /** Without fuel, every binder is a name. */
  Scope(Terms terms, long fuel) {
    this.terms = terms;
    this.fuel = fuel;
    grounds = fuel > 0;
  }

  /** Counts one step of the translation. */
  void spend() {
    if (--fuel == 0) {
      throw new TooLarge();
    }
    if (fuel % 4096 == 0) {
      terms.budget().check();
    }
  }

  boolean grounds() {
    return grounds;
  }

  Term of(Binder binder) {
    return bound[binder.slot()];
  }

  /** How many names are in scope. */
  int names() {
    return names;
  }

  /** Makes a binder a name, until the innermost {@link #closing} ends. */
  Term name(Binder binder) {
    bound[binder.slot()] = terms.name(terms.sort(binder.type()), names++);
    return of(binder);
  }

  /** Does some work, after which the names that it made are out of scope. */
  <T> T closing(Supplier<T> work) {
    int before = names;
    T result = work.get();
    names = before;
    return result;
  }

  /** Does some work for each value of a binder. */
  void ground(Binder binder, Runnable work) {
    Sort sort = terms.sort(binder.type());
    for (long place = 0; place < sort.domain().size(); place++) {
      spend();
      bound[binder.slot()] = terms.constant(sort, sort.domain().value(place));
      work.run();
    }
  }

  /** Does some work for each value of the binders that pass a test, with names for the others. */
  void bind(List<Binder> binders, Predicate<Binder> grounded, Runnable work) {
    if (binders.isEmpty()) {
      work.run();
      return;
    }
    Runnable rest = () -> bind(binders.subList(1, binders.size()), grounded, work);
    if (grounds && grounded.test(binders.get(0))) {
      ground(binders.get(0), rest);
    } else {
      name(binders.get(0));
      rest.run();
      names--;
    }
  }
}
