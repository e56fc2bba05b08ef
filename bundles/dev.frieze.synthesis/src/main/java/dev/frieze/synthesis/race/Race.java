package dev.frieze.synthesis.race;

import dev.frieze.automata.Allowance;
import dev.frieze.model.Exhausted;
import dev.frieze.synthesis.sat.Effort;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Runs searches side by side. The answer that took the least effort wins, not the one that came
 * first, so the winner is the same on any machine and any number of threads. The first lane is
 * exhaustive: when it ends with nothing, so does the race.
 */
public final class Race<T> {
  /** More effort than any race has time for. */
  public static final long ANY_EFFORT = Long.MAX_VALUE / 64;

  /** After this much effort a lane makes way for one that has spent less. */
  private static final long TURN = 100_000;

  /** A state that an automata construction visits costs about as much as so many propagations. */
  private static final int EFFORT_PER_STATE = 4;

  /** One search. It may end with nothing, or with {@link Exhausted}. */
  @FunctionalInterface
  public interface Lane<T> {
    Optional<T> run(Effort effort);
  }

  private static final class Overtaken extends RuntimeException {
    Overtaken() {
      super(null, null, false, false);
    }
  }

  private final List<Runner> runners = new ArrayList<>();
  private final Queue<Runner> waiting = new PriorityQueue<>();
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition turns = lock.newCondition();
  private final int threads;
  private int running;

  /** The most effort that any lane is known to have spent. */
  private long front;

  /** The effort that an answer has to beat; the earlier lane wins a tie. */
  private volatile long best;

  private int bestLane;
  private Optional<T> winner = Optional.empty();
  private boolean decided;

  public Race(long mostEffort, int threads) {
    this.threads = threads;
    this.best = mostEffort;
  }

  /** Counts the work of automata constructions as effort. */
  public static Allowance metered(Effort effort, Allowance allowance) {
    return bytes -> {
      allowance.permit(bytes);
      effort.spend(EFFORT_PER_STATE);
    };
  }

  public Race<T> add(Lane<T> lane) {
    return add(lane, 0);
  }

  /** Adds a lane that joins when the others have spent some effort, and costs nothing before. */
  public Race<T> add(Lane<T> lane, long handicap) {
    runners.add(new Runner(lane, runners.size(), handicap));
    return this;
  }

  /** The winning answer. With none, the first lane's failure is thrown, if any failed. */
  public Optional<T> run() {
    waiting.addAll(runners);
    List<CompletableFuture<Optional<Exhausted>>> runs = new ArrayList<>();
    for (Runner runner : runners) {
      runs.add(CompletableFuture.supplyAsync(runner::run, Race::start));
    }
    List<Exhausted> failures = new ArrayList<>();
    runs.forEach(run -> run.join().ifPresent(failures::add));
    if (!decided && !failures.isEmpty()) {
      throw failures.get(0);
    }
    return winner;
  }

  private synchronized void finish(Optional<T> answer, Runner runner) {
    if (runner.spent < best || (runner.spent == best && runner.number < bestLane)) {
      best = runner.spent;
      bestLane = runner.number;
      winner = answer;
      decided = true;
    }
  }

  private static void start(Runnable lane) {
    Thread thread = new Thread(lane, "Frieze search");
    thread.setDaemon(true);
    thread.start();
  }

  private final class Runner implements Effort, Comparable<Runner> {
    private final Lane<T> lane;
    private final int number;
    private long spent;
    private long thisTurn;

    Runner(Lane<T> lane, int number, long handicap) {
      this.lane = lane;
      this.number = number;
      this.spent = handicap;
    }

    Optional<Exhausted> run() {
      awaitTurn();
      try {
        spend(0);
        Optional<T> answer = lane.run(this);
        if (answer.isPresent() || number == 0) {
          finish(answer, this);
        }
        return Optional.empty();
      } catch (Overtaken overtaken) {
        return Optional.empty();
      } catch (Exhausted exhausted) {
        return Optional.of(exhausted);
      } catch (OutOfMemoryError full) {
        return Optional.of(Exhausted.heap());
      } finally {
        endTurn(false);
      }
    }

    @Override
    public void spend(long units) {
      spent += units;
      if (spent > best) {
        throw new Overtaken();
      }
      thisTurn += units;
      if (thisTurn > TURN) {
        thisTurn = 0;
        endTurn(true);
        awaitTurn();
      }
    }

    @Override
    public int compareTo(Runner other) {
      return spent != other.spent ? Long.compare(spent, other.spent) : number - other.number;
    }

    private void awaitTurn() {
      lock.lock();
      try {
        while (!equals(waiting.peek()) || running == threads || (running > 0 && spent > front)) {
          turns.awaitUninterruptibly();
        }
        waiting.remove();
        running++;
        front = Math.max(front, spent);
        turns.signalAll();
      } finally {
        lock.unlock();
      }
    }

    private void endTurn(boolean again) {
      lock.lock();
      try {
        if (again) {
          waiting.add(this);
        }
        running--;
        front = Math.max(front, spent);
        turns.signalAll();
      } finally {
        lock.unlock();
      }
    }
  }
}
