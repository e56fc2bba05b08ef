package dev.frieze.explore.search;

import dev.frieze.model.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shares numbered pieces of work among threads, one worker to a thread. */
public final class Crew<W> implements AutoCloseable {
  /** Work on states of fewer cells than this, in all, is quicker on one thread. */
  public static final int CELLS_TO_SHARE = 4096;

  /** More threads than this could only get in each other's way. */
  private static final int MOST = 64;

  private final int size;
  private final Supplier<W> hiring;
  private final List<W> workers = new ArrayList<>();
  private @Nullable ExecutorService threads;

  public Crew(Budget budget, Supplier<W> hiring) {
    this.size = Math.min(budget.threads(), MOST);
    this.hiring = hiring;
    workers.add(hiring.get());
  }

  /** Those that have been needed so far. The first belongs to the calling thread. */
  public List<W> workers() {
    return workers;
  }

  /**
   * Does every piece, and lets each worker finish. Whatever one of them throws is thrown here, once
   * all have stopped.
   *
   * @param together whether there is enough work to be worth waking the other threads
   */
  public void share(int pieces, boolean together, ObjIntConsumer<W> work, Consumer<W> finish) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Throwable> thrown = new AtomicReference<>();
    Consumer<W> shift =
        worker -> {
          try {
            for (int piece = next.getAndIncrement();
                piece < pieces;
                piece = next.getAndIncrement()) {
              work.accept(worker, piece);
            }
            finish.accept(worker);
          } catch (RuntimeException | Error stop) {
            next.set(pieces);
            thrown.compareAndSet(null, stop);
          }
        };
    List<CompletableFuture<Void>> others = new ArrayList<>();
    while (together && workers.size() < size) {
      workers.add(hiring.get());
    }
    for (int i = 1; together && i < size; i++) {
      W worker = workers.get(i);
      others.add(CompletableFuture.runAsync(() -> shift.accept(worker), threads()));
    }
    shift.accept(workers.get(0));
    others.forEach(CompletableFuture::join);
    Throwable stop = thrown.get();
    if (stop instanceof RuntimeException exception) {
      throw exception;
    }
    if (stop instanceof Error error) {
      throw error;
    }
  }

  @Override
  public void close() {
    if (threads != null) {
      threads.shutdown();
    }
  }

  private ExecutorService threads() {
    if (threads == null) {
      threads = Executors.newFixedThreadPool(size - 1);
    }
    return threads;
  }
}
