package dev.frieze.explore.sweep;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.rules.Fault;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.rules.Steps;
import dev.frieze.explore.states.Packing;
import java.util.Arrays;
import java.util.function.ObjLongConsumer;

/** Lists the steps of one state at a time, to representatives and always in the same order. */
final class Successors implements Steps {
  static final int SILENT = -1;

  private final Subject subject;
  private final RuleCursor cursor;
  private final Canon canon;
  private final int width;
  private final int[] eventOfRule;
  private long[] targets = {};
  private int[] events = {};
  private int count;
  private boolean failed;

  Successors(Subject subject, int[] eventOfRule) {
    this.subject = subject;
    this.eventOfRule = eventOfRule;
    cursor = subject.space().cursors().get();
    canon = subject.space().quotient().canons().get();
    width = cursor.packing().words();
  }

  Packing packing() {
    return cursor.packing();
  }

  /** Hands over each initial state with its choice. */
  void forEachStart(ObjLongConsumer<long[]> visitor) {
    long[] choice = {0};
    subject.space().starts().forEach(canon, state -> visitor.accept(state, choice[0]++));
  }

  long[] start(long choice) {
    long[] start = new long[width];
    forEachStart(
        (state, each) -> {
          if (each == choice) {
            System.arraycopy(state, 0, start, 0, width);
          }
        });
    return start;
  }

  /** Goes to a state, and returns how many steps it has. Moves that fail are none. */
  int expand(long[] words, int from) {
    count = 0;
    failed = false;
    cursor.load(words, from);
    canon.findTwins(cursor);
    cursor.expand(this);
    return count;
  }

  /** The states after the steps, one after another. */
  long[] targets() {
    return targets;
  }

  int event(int step) {
    return events[step];
  }

  /** Whether a move, or a condition that has been asked for, fails in this state. */
  boolean hasFailed() {
    return failed;
  }

  /** Whether a condition is false in this state. To fail is not to be false. */
  boolean refutes(int condition) {
    try {
      return cursor.value(condition) == 0;
    } catch (Fault fault) {
      failed = true;
      return false;
    }
  }

  /**
   * Whether this state accepts, in a subject whose conditions are its {@code halt}.
   *
   * @throws ModelFails if that fails, or a move does
   */
  boolean halts() {
    boolean halts = subject.conditions() == 0 || !refutes(0);
    if (failed) {
      throw new ModelFails(subject);
    }
    return halts;
  }

  @Override
  public void taken(int rule) {
    if (count == events.length) {
      events = Arrays.copyOf(events, 2 * count + 1);
      targets = Arrays.copyOf(targets, Math.multiplyExact(events.length, width));
    }
    System.arraycopy(canon.of(cursor), 0, targets, count * width, width);
    events[count++] = eventOfRule[rule];
  }

  @Override
  public void failed(int rule) {
    failed = true;
  }
}
