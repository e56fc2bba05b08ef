package dev.frieze.explore.rules;

import dev.frieze.explore.states.Packing;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cursor of a process model: the base of the generated class, and all that its code calls. */
public abstract class RuleCursor extends Cursor {
  private static final int SHORT_QUEUE = 8;

  private static final Steps IGNORED =
      new Steps() {
        @Override
        public void taken(int rule) {}

        @Override
        public void failed(int rule) {}
      };

  /** The values of the free binders of observed expressions, by slot. */
  final long[] bound = new long[Binder.SLOTS];

  /** The values of the binders of the move that is being reported, in order. */
  final long[] arguments = new long[Binder.SLOTS];

  private final Program program;
  private final long[] candidates;
  private final int[] twins;
  private final int[] chosen = new int[Binder.SLOTS];

  /** By the cell of a queue's head. */
  private final int[] lastLengths = new int[codes.length];

  private final List<Broadcast> broadcasts = new ArrayList<>();
  private @Nullable RuleCursor probe;
  private boolean moved;
  private boolean expanded;

  RuleCursor(Program program, Packing packing) {
    super(packing);
    this.program = program;
    this.candidates = new long[program.index().words()];
    this.twins = new int[program.points()];
    Arrays.fill(twins, -1);
  }

  /** Reports the moves of one rule, by process and then by arguments. */
  public abstract void expand(int rule, Steps steps);

  @Override
  public final boolean expand(Steps steps) {
    moved = false;
    expanded = false;
    expandAll(steps);
    expanded = true;
    return moved;
  }

  @Override
  public final int[] twins() {
    return twins;
  }

  /** Gives a value to a binder that is free in observed expressions. */
  public final void bind(Binder binder, long value) {
    bound[binder.slot()] = value;
  }

  /** The index of the process whose move is being reported. */
  public final int process() {
    return (int) arguments[0];
  }

  /** The move that is being reported, given its rule. */
  public final Move move(Rule rule) {
    return new Move(
        rule, Arrays.stream(arguments, 0, 1 + rule.parameters().size()).boxed().toList());
  }

  @Override
  protected final void loaded() {
    super.loaded();
    expanded = false;
  }

  /** Where there are few rules, the generated class calls each in turn instead. */
  void expandAll(Steps steps) {
    program.index().candidates(codes, candidates);
    for (int word = 0; word < candidates.length; word++) {
      for (long left = candidates[word]; left != 0; left &= left - 1) {
        expand(word * Long.SIZE + Long.numberOfTrailingZeros(left), steps);
      }
    }
  }

  /**
   * Whether giving a rule's binder this point only mirrors giving it an earlier one.
   *
   * @param before how many of the rule's earlier binders take points
   */
  final boolean mirrors(int before, int point) {
    chosen[before] = point;
    int twin = twins[point];
    for (int i = 0; i < before && twin >= 0; i++) {
      if (chosen[i] == twin || chosen[i] == point) {
        return false;
      }
    }
    return twin >= 0;
  }

  final void take(Steps steps, int rule) {
    moved = true;
    steps.taken(rule);
    undo(0);
  }

  final void fail(Steps steps, int rule) {
    moved = true;
    steps.failed(rule);
  }

  final boolean deadlocked() {
    if (expanded && writes() == 0) {
      return !moved;
    }
    if (probe == null) {
      probe = program.cursor(packing());
    }
    probe.load(words(), 0);
    return !probe.expand(IGNORED);
  }

  /** Begins an {@code each} that lies inside so many others. */
  final Broadcast broadcast(int depth) {
    if (depth == broadcasts.size()) {
      broadcasts.add(new Broadcast(this, program.firstQueueCell()));
    }
    return broadcasts.get(depth).begin();
  }

  /** Rules often ask again about a long queue, so its last length is tried first. */
  final int length(int head, int capacity) {
    if (capacity <= SHORT_QUEUE) {
      return searchLength(head, capacity);
    }
    int last = lastLengths[head];
    if ((last > 0 && codes[head + last - 1] == Storage.EMPTY)
        || (last < capacity && codes[head + last] != Storage.EMPTY)) {
      lastLengths[head] = searchLength(head, capacity);
    }
    return lastLengths[head];
  }

  /**
   * The messages of a queue come before its empty places, so a binary search without branches finds
   * their end.
   */
  private int searchLength(int head, int capacity) {
    int full = 0;
    for (int left = capacity; left > 1; left -= left >>> 1) {
      full += (left >>> 1) & (-codes[head + full + (left >>> 1) - 1] >> 31);
    }
    return full + (-codes[head + full] >>> 31);
  }

  /** A {@link #shift} whose every write an {@code each} can see. */
  final void shiftByCells(int head, int length) {
    for (int cell = head; cell < head + length - 1; cell++) {
      write(cell, codes[cell + 1]);
    }
    write(head + length - 1, Storage.EMPTY);
  }

  /** Counts as a write, so that an {@code each} sees who uses a queue. */
  final void touch(int cell) {
    write(cell, codes[cell]);
  }

  static long decode(int code, int reserved, long least) {
    return code < reserved ? Domain.NONE : least + (code - reserved);
  }

  /** The place of a value in a domain that has none. */
  static int place(long value, long least) {
    return value == Domain.NONE ? 0 : (int) (value - least) + 1;
  }

  static long fit(long value, long least, long most, boolean optional) {
    if ((value < least || value > most) && !(optional && value == Domain.NONE)) {
      throw new Fault();
    }
    return value;
  }

  static long divisor(long value) {
    require(value != 0);
    return value;
  }

  static void require(boolean condition) {
    if (!condition) {
      throw new Fault();
    }
  }

  static long roundTheRing(long index, long size) {
    return index < 0 ? size - 1 : index == size ? 0 : index;
  }
}
