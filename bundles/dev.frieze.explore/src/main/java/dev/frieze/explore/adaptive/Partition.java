package dev.frieze.explore.adaptive;

import dev.frieze.symmetry.groups.PermutationGroup;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A partition of the points into cells. A cell is named by its least point. Immutable. */
final class Partition {
  private final int[] cellOf;

  private Partition(int[] cellOf) {
    this.cellOf = cellOf;
  }

  /** The classes of a group, and a cell for each other point. */
  static Partition of(PermutationGroup group) {
    return new Partition(group.classOfEachPoint());
  }

  /** Points share a cell where they have the same label. Labels are below twice their number. */
  static Partition labelled(int points, IntUnaryOperator label) {
    int[] firstAfter = new int[2 * points];
    int[] cellOf = new int[points];
    for (int point = 0; point < points; point++) {
      int own = label.applyAsInt(point);
      firstAfter[own] = firstAfter[own] == 0 ? point + 1 : firstAfter[own];
      cellOf[point] = firstAfter[own] - 1;
    }
    return new Partition(cellOf);
  }

  int points() {
    return cellOf.length;
  }

  int cellOf(int point) {
    return cellOf[point];
  }

  /** The points of the cell that holds one, in order. */
  int[] cellWith(int point) {
    IntArrayList members = new IntArrayList();
    for (int other = cellOf[point]; other < cellOf.length; other++) {
      if (cellOf[other] == cellOf[point]) {
        members.add(other);
      }
    }
    return members.toIntArray();
  }

  /** The names of the cells, in order. */
  int[] cells() {
    IntArrayList cells = new IntArrayList();
    for (int point = 0; point < cellOf.length; point++) {
      if (cellOf[point] == point) {
        cells.add(point);
      }
    }
    return cells.toIntArray();
  }

  /** The cells of two or more points. */
  List<List<Integer>> classes() {
    return Arrays.stream(cells())
        .mapToObj(cell -> Arrays.stream(cellWith(cell)).boxed().toList())
        .filter(members -> members.size() > 1)
        .toList();
  }

  /** Whether each cell lies within one of another partition. */
  boolean refines(Partition coarser) {
    for (int point = 0; point < cellOf.length; point++) {
      if (coarser.cellOf[point] != coarser.cellOf[cellOf[point]]) {
        return false;
      }
    }
    return true;
  }

  /** With one cell cut in two. */
  Partition split(int cell, IntPredicate part) {
    return labelled(
        points(), point -> cellOf[point] == cell && part.test(point) ? points() : cellOf[point]);
  }

  Partition merge(int cell, int other) {
    return labelled(points(), point -> cellOf[point] == other ? cell : cellOf[point]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Partition partition && Arrays.equals(cellOf, partition.cellOf);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cellOf);
  }
}
