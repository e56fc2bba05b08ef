package dev.frieze.symbolic.bdd;

import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where work on diagrams is done: on a thread with a large stack, since an operation recurses once
 * for each bit, while the caller's thread watches the budget. It has one node table at a time.
 */
public final class Workshop {
  private static final long STACK_BYTES = 512L << 20;
  private static final long WATCH_MILLIS = 200;

  private final Budget budget;
  private volatile @Nullable Diagrams table;

  public Workshop(Budget budget) {
    this.budget = budget;
  }

  public Budget budget() {
    return budget;
  }

  /** A new table, for states of so many bits. */
  public Diagrams open(int bits) {
    table = null;
    Diagrams opened = new Diagrams(bits, budget.alone());
    table = opened;
    return opened;
  }

  /** Throws what the work throws. */
  public <T> T call(Supplier<T> work) {
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(
            work, task -> new Thread(null, task, "Frieze BDDs", STACK_BYTES).start());
    while (!endsSoon(result)) {
      try {
        budget.check();
      } catch (Exhausted exhausted) {
        stop(result);
        throw exhausted;
      }
    }
    try {
      return result.join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapped.getCause() instanceof RuntimeException thrown ? thrown : wrapped;
    }
  }

  /**
   * The work looks at the budget between operations and at each collection. One operation can run
   * long without either, and JavaBDD has no way to stop it but to take its table away.
   */
  private void stop(CompletableFuture<?> result) {
    while (!endsSoon(result)) {
      Optional.ofNullable(table).ifPresent(Diagrams::close);
      table = null;
    }
  }

  private static boolean endsSoon(CompletableFuture<?> result) {
    return result
        .handle((value, thrown) -> true)
        .completeOnTimeout(false, WATCH_MILLIS, TimeUnit.MILLISECONDS)
        .join();
  }
}
