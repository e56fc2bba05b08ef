package dev.frieze.model;

import dev.frieze.automata.Allowance;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** What a piece of work may spend, how it is cancelled, and where it reports. Immutable. */
public final class Budget implements Allowance {
  private static final long MEGABYTE = 1 << 20;

  private final Optional<Duration> time;
  private final long deadline;
  private final Memory memory;
  private final int threads;
  private final BooleanSupplier cancelled;
  private final Consumer<Progress> listener;

  /** The bytes for one structure among others, and for one that has the heap to itself. */
  private record Memory(long shared, long alone) {}

  private Budget(
      Optional<Duration> time,
      long deadline,
      Memory memory,
      int threads,
      BooleanSupplier cancelled,
      Consumer<Progress> listener) {
    this.time = time;
    this.deadline = deadline;
    this.memory = memory;
    this.threads = threads;
    this.cancelled = cancelled;
    this.listener = listener;
  }

  /** No time limit, every core, and a quarter of the heap for any one structure. */
  public static Budget ofMachine() {
    Runtime runtime = Runtime.getRuntime();
    return new Budget(
        Optional.empty(),
        0,
        new Memory(runtime.maxMemory() / 4, runtime.maxMemory() / 5 * 3),
        runtime.availableProcessors(),
        () -> false,
        event -> {});
  }

  /** Ends after this long from now, or when this budget does if that is sooner. */
  public Budget within(Duration limit) {
    long end = System.nanoTime() + limit.toNanos();
    return time.isPresent() && deadline - end <= 0
        ? this
        : new Budget(Optional.of(limit), end, memory, threads, cancelled, listener);
  }

  /** One of so many equal parts of the time that is left, where there is a limit. */
  public Budget share(int parts) {
    return time.isEmpty() ? this : within(Duration.ofNanos((deadline - System.nanoTime()) / parts));
  }

  /** Sets a time limit only where there is none. */
  public Budget orWithin(Duration limit) {
    return time.isPresent() ? this : within(limit);
  }

  /** Lowers the size that any one structure may reach. */
  public Budget withMemory(long bytes) {
    return new Budget(
        time,
        deadline,
        new Memory(Math.min(memory.shared(), bytes), Math.min(memory.alone(), bytes)),
        threads,
        cancelled,
        listener);
  }

  /** For the only large structure of a piece of work: it may take most of the heap. */
  public Budget alone() {
    return new Budget(
        time, deadline, new Memory(memory.alone(), memory.alone()), threads, cancelled, listener);
  }

  public Budget withThreads(int count) {
    return new Budget(time, deadline, memory, count, cancelled, listener);
  }

  /** Adds a condition that stops the work. It is asked very often, from any thread. */
  public Budget cancelledWhen(BooleanSupplier condition) {
    return new Budget(
        time,
        deadline,
        memory,
        threads,
        () -> cancelled.getAsBoolean() || condition.getAsBoolean(),
        listener);
  }

  /** Ends once it has been checked so often. Unlike time, that is the same in every run. */
  public Budget lasting(long checks) {
    AtomicLong left = new AtomicLong(checks);
    return cancelledWhen(() -> left.decrementAndGet() < 0);
  }

  public Budget reportingTo(Consumer<Progress> progress) {
    return new Budget(time, deadline, memory, threads, cancelled, progress);
  }

  /** The bytes that any one structure may take. */
  public long memory() {
    return memory.shared();
  }

  public int threads() {
    return threads;
  }

  public void report(Progress event) {
    listener.accept(event);
  }

  /** Throws {@link Exhausted} if the work is cancelled or out of time. */
  public void check() {
    if (cancelled.getAsBoolean()) {
      throw new Exhausted(Verdict.Unknown.TIME, "stopped on request");
    }
    if (time.isPresent() && System.nanoTime() - deadline > 0) {
      String seconds =
          BigDecimal.valueOf(time.get().toNanos(), 9).stripTrailingZeros().toPlainString();
      throw new Exhausted(Verdict.Unknown.TIME, "the time limit of " + seconds + " s ran out");
    }
  }

  @Override
  public void permit(long bytes) {
    check();
    if (bytes > memory.shared()) {
      throw new Exhausted(
          Verdict.Unknown.MEMORY,
          "it needs more than the "
              + memory.shared() / MEGABYTE
              + " MB that one structure may take");
    }
  }
}
