package dev.frieze.explore.sweep;

import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What a sweep may use.
 *
 * @param scratch opens fresh room for each trail
 */
public record Room(Budget budget, Supplier<Scratch> scratch) {
  /** What an attempt at a shortest counterexample may hold, beyond what found the first one. */
  private static final long SHORTENING_BYTES = 8 << 20;

  Trail trail() {
    return new Trail(scratch.get());
  }

  /** For the searches that follow a finding, which are not the user's to watch. */
  Room quiet() {
    return new Room(budget.reportingTo(event -> {}), scratch);
  }

  /** The result of a breadth-first search, if that needs little more than so many bytes. */
  <T> Optional<T> ifSmall(long bytes, Function<Room, T> search) {
    Room modest = new Room(budget.withMemory(bytes + SHORTENING_BYTES), scratch).quiet();
    try {
      return Exhausted.orEmpty(() -> Optional.of(search.apply(modest)));
    } catch (OutOfMemoryError full) {
      return Optional.empty();
    }
  }
}
