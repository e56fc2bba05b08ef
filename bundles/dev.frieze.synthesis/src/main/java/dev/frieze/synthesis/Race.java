package dev.frieze.synthesis;

import dev.frieze.model.Exhausted;
import dev.frieze.synthesis.sat.Effort;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;

/**
 * Runs searches side by side. The answer that took the least effort wins, not the one that came
 * first, so the winner is the same on any machine and any number of threads. The first lane is
 * exhaustive: when it ends with nothing, so does the race.
 */
final class Race<T> {
  /** With fewer threads than lanes, a lane lets the next one run after this much effort. */
  private static final long TURN = 200_000;

  /** One search. It may end with nothing, or with {@link Exhausted}. */
  @FunctionalInterface
  interface Lane<T> {
    Optional<T> run(Effort effort);
  }

  private static final class Overtaken extends RuntimeException {
    Overtaken() {
      super(null, null, false, false);
    }
  }

  private final List<Lane<T>> lanes;
  private final Semaphore turns;

  /** The effort, with the lane's number to break ties, that an answer has to beat. */
  private volatile long best;

  private Optional<T> winner = Optional.empty();
  private boolean decided;

  Race(List<Lane<T>> lanes, long mostEffort, int threads) {
    this.lanes = lanes;
    this.turns = new Semaphore(threads, true);
    this.best = mostEffort * lanes.size();
  }

  /** The winning answer. With none, the first lane's failure is thrown, if any failed. */
  Optional<T> run() {
    List<CompletableFuture<Optional<Exhausted>>> runs =
        IntStream.range(0, lanes.size())
            .mapToObj(lane -> CompletableFuture.supplyAsync(() -> run(lane), Race::start))
            .toList();
    List<Exhausted> failures = runs.stream().flatMap(run -> run.join().stream()).toList();
    if (!decided && !failures.isEmpty()) {
      throw failures.get(0);
    }
    return winner;
  }

  private Optional<Exhausted> run(int lane) {
    Clock clock = new Clock(lane);
    turns.acquireUninterruptibly();
    try {
      Optional<T> answer = lanes.get(lane).run(clock);
      if (answer.isPresent() || lane == 0) {
        finish(answer, clock.rank);
      }
      return Optional.empty();
    } catch (Overtaken overtaken) {
      return Optional.empty();
    } catch (Exhausted exhausted) {
      return Optional.of(exhausted);
    } catch (OutOfMemoryError full) {
      return Optional.of(Exhausted.heap());
    } finally {
      turns.release();
    }
  }

  private synchronized void finish(Optional<T> answer, long rank) {
    if (rank < best) {
      best = rank;
      winner = answer;
      decided = true;
    }
  }

  private static void start(Runnable lane) {
    Thread thread = new Thread(lane, "Frieze synthesis");
    thread.setDaemon(true);
    thread.start();
  }

  private final class Clock implements Effort {
    private long rank;
    private long thisTurn;

    Clock(int lane) {
      rank = lane;
    }

    @Override
    public void spend(long units) {
      rank += units * lanes.size();
      if (rank > best) {
        throw new Overtaken();
      }
      thisTurn += units;
      if (thisTurn > TURN) {
        thisTurn = 0;
        turns.release();
        turns.acquireUninterruptibly();
      }
    }
  }
}
