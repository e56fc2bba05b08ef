package dev.frieze.symbolic.bdd;

import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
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
  private final AtomicLong ration = new AtomicLong(Long.MAX_VALUE);

  public Workshop(Budget budget) {
    this.budget = budget;
  }

  public Budget budget() {
    return budget;
  }

  /** All tables together may take so many {@linkplain Diagrams#steps steps}. */
  public void ration(long steps) {
    ration.set(steps);
  }

  /** A new table, for states of so many bits. */
  public Diagrams open(int bits) {
    forget();
    Diagrams opened = new Diagrams(bits, budget.alone());
    table = opened;
    return opened;
  }

  /** Throws what the work throws. */
  public <T> T call(Supplier<T> work) {
    checkRation();
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(
            work, task -> new Thread(null, task, "Frieze BDDs", STACK_BYTES).start());
    while (!endsSoon(result)) {
      try {
        budget.check();
        checkRation();
      } catch (Exhausted exhausted) {
        stop(result);
        throw exhausted;
      }
    }
    checkRation();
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
      forget();
    }
  }

  private void forget() {
    long steps = steps();
    table = null;
    ration.addAndGet(-steps);
  }

  /** It is also asked when the work has ended, so when the watcher looks makes no difference. */
  private void checkRation() {
    if (ration.get() < steps()) {
      throw new Exhausted(Verdict.Unknown.MEMORY, "it has used up its ration of steps");
    }
  }

  private long steps() {
    return Optional.ofNullable(table).map(Diagrams::steps).orElse(0L);
  }

  private static boolean endsSoon(CompletableFuture<?> result) {
    return result
        .handle((value, thrown) -> true)
        .completeOnTimeout(false, WATCH_MILLIS, TimeUnit.MILLISECONDS)
        .join();
  }
}
