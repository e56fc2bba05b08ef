package dev.frieze.explore.search;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.rules.Cursor;
import dev.frieze.explore.rules.Program;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Type;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a search walks.
 *
 * @param cursors makes one for each thread, with the quotient's packing
 */
public record Space<C extends Cursor>(Supplier<C> cursors, Quotient quotient, Starts starts) {
  /** The initial states. The group maps them to each other. */
  @FunctionalInterface
  public interface Starts {
    /** Reports the representative of each, at least once and always in the same order. */
    void forEach(Canon canon, Consumer<long[]> representatives);
  }

  /** The states of an instance, each with every value of some pins (see {@link Anatomy}). */
  public static Space<RuleCursor> of(
      Points points, Program program, Quotient quotient, List<Type> pins, Budget budget) {
    return new Space<>(
        () -> program.cursor(quotient.packing()),
        quotient,
        new Choices(points, quotient.packing(), pins, budget));
  }
}
