package dev.frieze.explore.adaptive;

import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Subgroups;
import dev.frieze.model.Permutation;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * A state and a partition: it stands for each permutation of the state within the cells. Some
 * processes may be marked, and then they are followed through those permutations. Immutable.
 */
final class Annotated {
  private final Anatomy anatomy;
  private final int[] state;
  private final Partition partition;

  /** Equal for twins: unmarked processes that can change places and leave the state as it is. */
  private final int[] kinds;

  private final long[] colours;

  Annotated(Subgroups subgroups, int[] state, Partition partition) {
    Subgroups.Survey survey = subgroups.survey(state);
    this.anatomy = subgroups.anatomy();
    this.state = state;
    this.partition = partition;
    this.kinds = survey.kinds().toIntArray();
    this.colours = survey.colours().toLongArray();
  }

  private Annotated(
      Anatomy anatomy, int[] state, Partition partition, int[] kinds, long[] colours) {
    this.anatomy = anatomy;
    this.state = state;
    this.partition = partition;
    this.kinds = kinds;
    this.colours = colours;
  }

  /** Read it, and do not change it. */
  int[] state() {
    return state;
  }

  Partition partition() {
    return partition;
  }

  Annotated with(Partition other) {
    return new Annotated(anatomy, state, other, kinds, colours);
  }

  /** With one more process marked, which then is nobody's twin. */
  Annotated marking(int point) {
    int[] marked = kinds.clone();
    marked[point] = mark(point);
    return new Annotated(anatomy, state, partition, marked, colours);
  }

  /** Where the process is now that was at a point when it was marked. */
  int marked(int point) {
    int now = 0;
    while (kinds[now] != mark(point)) {
      now++;
    }
    return now;
  }

  /** The first twin of a point in its cell, which may be itself. */
  int firstTwin(int point) {
    int twin = partition.cellOf(point);
    while (kinds[twin] != kinds[point] || partition.cellOf(twin) != partition.cellOf(point)) {
      twin++;
    }
    return twin;
  }

  boolean hasTwin(int point) {
    for (int other : partition.cellWith(point)) {
      if (other != point && kinds[other] == kinds[point]) {
        return true;
      }
    }
    return false;
  }

  /** Equal for two states if one is a permutation of the other within some cells. */
  long signature(Partition cells) {
    long sum = 0;
    for (int point = 0; point < colours.length; point++) {
      sum += HashCommon.murmurHash3(colours[point] + cells.cellOf(point));
    }
    return sum;
  }

  /** The same states, with the cells merged that hold only twins of each other. */
  Annotated withTwinsTogether() {
    boolean[] mixed = mixed();
    int points = kinds.length;
    Partition merged =
        Partition.labelled(
            points,
            point ->
                mixed[partition.cellOf(point)] ? partition.cellOf(point) : points + kinds[point]);
    return with(merged);
  }

  /**
   * A point whose cell is not all twins and lies in several cells of another partition, or -1. If
   * there is none, all these states are permutations of the first within the other's cells.
   */
  int straddling(Partition other) {
    boolean[] mixed = mixed();
    for (int point = 0; point < kinds.length; point++) {
      int cell = partition.cellOf(point);
      if (mixed[cell] && other.cellOf(point) != other.cellOf(cell)) {
        return point;
      }
    }
    return -1;
  }

  /** The state with two points of two cells exchanged, and no twins if that can be helped. */
  Annotated exchanging(int cell, int otherCell) {
    int one = cell;
    int other = otherCell;
    for (int point = 0; point < kinds.length && kinds[one] == kinds[other]; point++) {
      one = partition.cellOf(point) == cell ? point : one;
      other = partition.cellOf(point) == otherCell ? point : other;
    }
    int[] images = identity();
    images[one] = other;
    images[other] = one;
    return renamed(images, partition);
  }

  /**
   * Unwinds: cuts the cell of a point in two, and shows each way to share its processes between the
   * pieces. Together they are the same states. Returns whether the visitor said yes to all.
   */
  boolean split(int point, IntPredicate part, Predicate<Annotated> visitor) {
    return new Sharing(point, part, false, visitor).choose();
  }

  /** The same, for only those states that have the process at the point in the part. */
  boolean place(int point, IntPredicate part, Predicate<Annotated> visitor) {
    return new Sharing(point, part, true, visitor).choose();
  }

  private static int mark(int point) {
    return ~point;
  }

  private boolean[] mixed() {
    boolean[] mixed = new boolean[kinds.length];
    for (int point = 0; point < kinds.length; point++) {
      mixed[partition.cellOf(point)] |= kinds[point] != kinds[partition.cellOf(point)];
    }
    return mixed;
  }

  private int[] identity() {
    int[] images = new int[kinds.length];
    Arrays.setAll(images, point -> point);
    return images;
  }

  private Annotated renamed(int[] images, Partition cells) {
    int[] movedKinds = new int[kinds.length];
    long[] movedColours = new long[kinds.length];
    for (int point = 0; point < images.length; point++) {
      movedKinds[images[point]] = kinds[point];
      movedColours[images[point]] = colours[point];
    }
    int[] moved = anatomy.rename(new Permutation(images), state);
    return new Annotated(anatomy, moved, cells, movedKinds, movedColours);
  }

  /** Chooses how many twins of each kind go into one part of a cell. */
  private final class Sharing {
    private final IntArrayList inside = new IntArrayList();
    private final IntArrayList outside = new IntArrayList();

    /** The processes to share, twins together. */
    private final IntArrayList free = new IntArrayList();

    private final boolean[] chosen;
    private final int placed;
    private final Partition finer;
    private final Predicate<Annotated> visitor;

    Sharing(int point, IntPredicate part, boolean places, Predicate<Annotated> visitor) {
      this.visitor = visitor;
      placed = places ? point : -1;
      finer = partition.split(partition.cellOf(point), part);
      for (int member : partition.cellWith(point)) {
        (part.test(member) ? inside : outside).add(member);
        if (member != placed) {
          free.add(member);
        }
      }
      free.sort((int one, int other) -> Integer.compare(kinds[one], kinds[other]));
      chosen = new boolean[free.size()];
    }

    boolean choose() {
      return choose(0, inside.size() - (placed < 0 ? 0 : 1));
    }

    private boolean choose(int from, int room) {
      if (room == 0) {
        return visitor.test(arranged());
      }
      for (int next = from; next + room <= chosen.length; next++) {
        if (next == from || kinds[free.getInt(next)] != kinds[free.getInt(next - 1)]) {
          chosen[next] = true;
          boolean all = choose(next + 1, room - 1);
          chosen[next] = false;
          if (!all) {
            return false;
          }
        }
      }
      return true;
    }

    private Annotated arranged() {
      int[] images = identity();
      int in = 0;
      int out = 0;
      if (placed >= 0) {
        images[placed] = inside.getInt(in++);
      }
      for (int i = 0; i < chosen.length; i++) {
        images[free.getInt(i)] = chosen[i] ? inside.getInt(in++) : outside.getInt(out++);
      }
      return renamed(images, finer);
    }
  }
}
