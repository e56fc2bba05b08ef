package dev.frieze.explore.search;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.rules.Cursor;
import dev.frieze.explore.rules.Program;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Points;
import java.util.Arrays;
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

  /** The states of an instance. */
  public static Space<RuleCursor> of(
      Points points, Program program, Quotient quotient, Budget budget) {
    return new Space<>(program::cursor, quotient, new Choices(points, quotient.packing(), budget));
  }

  /**
   * The initial states here, each with every code in one more cell, a pin (see {@link Anatomy}).
   */
  public Starts pinnedStarts(int codes, Budget budget) {
    return (canon, representatives) ->
        starts.forEach(
            quotient.canons().get(),
            state -> {
              int[] pinned =
                  Arrays.copyOf(quotient.packing().unpack(state), quotient.packing().cells() + 1);
              for (int code = 0; code < codes; code++) {
                budget.check();
                pinned[pinned.length - 1] = code;
                representatives.accept(canon.of(pinned));
              }
            });
  }
}
