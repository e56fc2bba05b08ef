package dev.frieze.symbolic.check;

import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where each bit of each cell lies in the diagrams. Scalars come first, since all else depends on
 * them. Then come arrays and queues, place by place, and last the processes, each with all that it
 * indexes. A few wide numbers are interleaved bit by bit: sums of them then have diagrams of
 * logarithmic size, as has the relation that moves any amount from one to another.
 */
final class VariableOrder {
  private static final int WIDE = 4;

  private VariableOrder() {}

  /** For each cell, the numbers of its bits, the least significant first. */
  static int[][] of(Instance instance) {
    int[][] bits = new int[instance.cells()][];
    Arrays.setAll(bits, cell -> new int[width(instance.storageOf(cell))]);
    List<Integer> wide = interleaved(instance);
    long[] ranks = new long[bits.length];
    Arrays.setAll(ranks, cell -> rank(instance, cell));
    List<Integer> cells =
        IntStream.range(0, bits.length)
            .boxed()
            .filter(cell -> !wide.contains(cell))
            .sorted(Comparator.comparingLong(cell -> ranks[cell]))
            .toList();
    int scalars = (int) cells.stream().filter(cell -> ranks[cell] == 0).count();
    List<List<Integer>> blocks = new ArrayList<>(cells.stream().map(List::of).toList());
    blocks.add(scalars, wide);
    int next = 0;
    for (List<Integer> block : blocks) {
      int widest = block.stream().mapToInt(cell -> bits[cell].length).max().orElse(0);
      for (int place = 0; place < widest; place++) {
        for (int cell : block) {
          if (place < bits[cell].length) {
            bits[cell][place] = next++;
          }
        }
      }
    }
    return bits;
  }

  private static int width(Storage storage) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(storage.codes() - 1);
  }

  /**
   * Interleaving costs up to a factor of two for each number, and saves a factor of their range.
   */
  private static List<Integer> interleaved(Instance instance) {
    List<Storage> wide =
        instance.storages().stream()
            .filter(storage -> storage.cells() == 1 && !storage.isQueue())
            .filter(storage -> storage.type() instanceof Type.Range && width(storage) >= WIDE)
            .toList();
    int widest = wide.stream().mapToInt(VariableOrder::width).max().orElse(0);
    return wide.size() > 3 * widest ? List.of() : wide.stream().map(Storage::base).toList();
  }

  /** Cells of one rank lie together. */
  private static long rank(Instance instance, int cell) {
    Storage storage = instance.storageOf(cell);
    if (storage.cells() == 1) {
      return 0;
    }
    for (int i = 0; i < storage.indices().size(); i++) {
      if (storage.indices().get(i) instanceof Type.Id id && !id.family().single()) {
        long family = instance.system().families().indexOf(id.family());
        return (family + 1) * (Instance.CELLS + 1) + storage.indicesOf(cell).get(i);
      }
    }
    return 1L + cell - storage.base();
  }
}
