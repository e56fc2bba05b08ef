package dev.frieze.explore.canon;

import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * For rings and other small groups: the least image in the order of the cells. A comparison stops
 * at the first difference, so most elements cost a cell or two.
 */
final class ListingCanon implements Canon {
  private final Table table;
  private final long[] packed;
  private int best;
  private int ties;

  /** For each element of the group, its images, and which cell it puts in each movable place. */
  static final class Table {
    private final Anatomy anatomy;
    private final int[][] images;
    private final int[][] sources;

    Table(Anatomy anatomy, List<Permutation> elements) {
      this.anatomy = anatomy;
      // A cell without an owner, such as a token, tells most elements apart by itself.
      int[] movable =
          Arrays.stream(anatomy.movable())
              .boxed()
              .sorted(Comparator.comparing(cell -> anatomy.owners[cell] != anatomy.nobody))
              .mapToInt(cell -> cell)
              .toArray();
      images = elements.stream().map(anatomy::images).toArray(int[][]::new);
      sources =
          elements.stream()
              .map(element -> anatomy.images(element.inverse()))
              .map(back -> Arrays.stream(movable).map(cell -> anatomy.cell(back, cell)).toArray())
              .toArray(int[][]::new);
    }
  }

  ListingCanon(Table table) {
    this.table = table;
    this.packed = new long[table.anatomy.packing().words()];
  }

  @Override
  public long[] of(int[] codes) {
    best = 0;
    ties = 1;
    for (int element = 1; element < table.images.length; element++) {
      int order = compare(codes, element, best);
      if (order < 0) {
        best = element;
        ties = 1;
      } else if (order == 0) {
        ties++;
      }
    }
    table.anatomy.pack(table.images[best], codes, packed);
    return packed;
  }

  @Override
  public Optional<Permutation> renaming() {
    return Optional.of(table.anatomy.permutation(table.images[best]));
  }

  @Override
  public BigInteger orbitSize(int[] codes) {
    of(codes);
    return BigInteger.valueOf(table.images.length / ties);
  }

  private int compare(int[] codes, int one, int other) {
    int[] ones = table.sources[one];
    int[] others = table.sources[other];
    int order = 0;
    for (int place = 0; place < ones.length && order == 0; place++) {
      order =
          table.anatomy.code(table.images[one], ones[place], codes[ones[place]])
              - table.anatomy.code(table.images[other], others[place], codes[others[place]]);
    }
    return order;
  }
}
