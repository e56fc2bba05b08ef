package dev.frieze.channels;

import dev.frieze.model.Generators;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Points;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a part of the text preserves.
 *
 * @param valid all renamings of processes that are valid for it
 * @param partitions for each family, the coarsest partition of its indices such that all
 *     permutations within the cells are valid
 * @param splitters the index tests that tell processes apart, in the order of the text; none if no
 *     family is split
 */
public record Tag(
    PermutationGroup valid,
    Map<Family, List<List<Integer>>> partitions,
    List<SourceRange> splitters) {

  public static Tag of(Fragment fragment, Fragments fragments) {
    Points points = fragments.points();
    PermutationGroup valid = fragments.processGroup(fragment);
    int[] cellOf = valid.classOfEachPoint();
    Map<Family, List<List<Integer>>> partitions = new LinkedHashMap<>();
    List<List<Integer>> split = new ArrayList<>();
    for (Family family : points.instance().system().families()) {
      int first = points.first(family);
      int size = points.instance().size(family);
      Map<Integer, List<Integer>> cells = new LinkedHashMap<>();
      for (int index = 0; index < size; index++) {
        cells.computeIfAbsent(cellOf[first + index], cell -> new ArrayList<>()).add(index);
      }
      partitions.put(family, List.copyOf(cells.values()));
      if (cells.size() > 1) {
        split.add(IntStream.range(first, first + size).boxed().toList());
      }
    }
    return new Tag(
        valid,
        partitions,
        split.isEmpty()
            ? List.of()
            : fragment.broken(new Generators(points.count(), split, List.of()).all()).stream()
                .sorted(Comparator.comparingInt(SourceRange::offset))
                .toList());
  }
}
