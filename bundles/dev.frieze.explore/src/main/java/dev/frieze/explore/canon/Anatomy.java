package dev.frieze.explore.canon;

import dev.frieze.explore.states.Packing;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a group of renamings acts on states: which points own each cell, as its indices, and which
 * point its code names. Only sorts that the group moves count. Immutable.
 *
 * <p>Renamings are arrays of images here, with one more point, {@link #nobody}, that stays put.
 */
public final class Anatomy {
  private static final int PLAIN = Integer.MAX_VALUE;
  private static final int[] NO_MORE = {};

  /** The owner of the cells that have none. */
  final int nobody;

  /** The same for all cells that a renaming can exchange. */
  final int[] kinds;

  final int[] owners;

  /** Pairs of a further owner and its stride, for a cell with several. */
  final int[][] further;

  /** Codes from this one on name points. */
  final int[] naming;

  /** What such a code lacks of its point. */
  final int[] shifts;

  private final int[] strides;
  private final Packing packing;
  private final Generators group;
  private final BitSet moved = new BitSet();

  private Anatomy(Packing packing, Generators group) {
    this.packing = packing;
    this.group = group;
    int cells = packing.cells();
    nobody = group.points();
    kinds = IntStream.range(0, cells).toArray();
    owners = new int[cells];
    further = new int[cells][];
    naming = new int[cells];
    shifts = new int[cells];
    strides = new int[cells];
    Arrays.fill(owners, nobody);
    Arrays.fill(further, NO_MORE);
    Arrays.fill(naming, PLAIN);
    for (Permutation generator : group.all()) {
      generator.moved().forEach(moved::set);
    }
  }

  /** The states of an instance. */
  public static Anatomy of(Points points, Generators group) {
    return of(points, group, List.of());
  }

  /** The same, each with further cells that hold a value of some type, by its place. */
  public static Anatomy of(Points points, Generators group, List<Type> pins) {
    Instance instance = points.instance();
    Packing packing = Packing.of(instance);
    for (Type pin : pins) {
      packing = packing.with((int) instance.domain(pin).size());
    }
    Anatomy anatomy = new Anatomy(packing, group);
    for (Storage storage : instance.storages()) {
      for (int i = 0; i < storage.indices().size(); i++) {
        if (anatomy.moves(points, storage.indices().get(i))) {
          anatomy.own(storage, i, points.first(storage.indices().get(i)));
        }
      }
      if (anatomy.moves(points, storage.type())) {
        anatomy.name(
            storage.base(), storage.cells(), storage.reserved(), points.first(storage.type()));
      }
    }
    for (int i = 0; i < pins.size(); i++) {
      if (anatomy.moves(points, pins.get(i))) {
        anatomy.name(
            instance.cells() + i,
            1,
            instance.domain(pins.get(i)).optional() ? 1 : 0,
            points.first(pins.get(i)));
      }
    }
    return anatomy;
  }

  /** Words of one length, under a group whose points are the positions and then the letters. */
  public static Anatomy ofWords(Packing packing, Generators group) {
    Anatomy anatomy = new Anatomy(packing, group);
    int length = packing.cells();
    for (int position = 0; position < length; position++) {
      anatomy.own(position, position, position, 1);
    }
    if (anatomy.moved.length() > length) {
      anatomy.name(0, length, 0, length);
    }
    return anatomy;
  }

  public Packing packing() {
    return packing;
  }

  public Generators group() {
    return group;
  }

  /** Whether the group moves any value of a type. */
  public boolean moves(Points points, Type type) {
    int first = points.first(type);
    return first >= 0
        && !moved.get(first, first + (int) points.instance().domain(type).width()).isEmpty();
  }

  public int[] rename(Permutation renaming, int[] codes) {
    int[] images = images(renaming);
    int[] renamed = new int[codes.length];
    for (int cell = 0; cell < codes.length; cell++) {
      renamed[cell(images, cell)] = code(images, cell, codes[cell]);
    }
    return renamed;
  }

  /** The cells that a renaming can move or change. */
  int[] movable() {
    return IntStream.range(0, owners.length)
        .filter(cell -> owners[cell] != nobody || naming[cell] != PLAIN)
        .toArray();
  }

  int[] identity() {
    return IntStream.rangeClosed(0, nobody).toArray();
  }

  int[] images(Permutation renaming) {
    int[] images = Arrays.copyOf(renaming.images(), nobody + 1);
    images[nobody] = nobody;
    return images;
  }

  Permutation permutation(int[] images) {
    return new Permutation(Arrays.copyOf(images, nobody));
  }

  /** Where a cell's content goes. */
  int cell(int[] images, int cell) {
    int image = cell + strides[cell] * (images[owners[cell]] - owners[cell]);
    int[] more = further[cell];
    for (int i = 0; i < more.length; i += 2) {
      image += more[i + 1] * (images[more[i]] - more[i]);
    }
    return image;
  }

  /** What a cell's content becomes. */
  int code(int[] images, int cell, int code) {
    return code < naming[cell] ? code : images[code + shifts[cell]] - shifts[cell];
  }

  void pack(int[] images, int[] codes, long[] state) {
    Arrays.fill(state, 0);
    for (int cell = 0; cell < codes.length; cell++) {
      packing.toggle(state, cell(images, cell), code(images, cell, codes[cell]));
    }
  }

  private void own(Storage storage, int index, int firstPoint) {
    for (int cell = storage.base(); cell < storage.base() + storage.cells(); cell++) {
      long value = storage.indicesOf(cell).get(index);
      if (value != Domain.NONE) {
        own(cell, firstPoint + (int) value, (int) value, storage.stride(index));
      }
    }
  }

  private void own(int cell, int point, int value, int stride) {
    kinds[cell] -= value * stride;
    if (owners[cell] == nobody) {
      owners[cell] = point;
      strides[cell] = stride;
    } else {
      further[cell] =
          IntStream.concat(Arrays.stream(further[cell]), IntStream.of(point, stride)).toArray();
    }
  }

  private void name(int from, int cells, int reserved, int firstPoint) {
    Arrays.fill(naming, from, from + cells, reserved);
    Arrays.fill(shifts, from, from + cells, firstPoint - reserved);
  }
}
