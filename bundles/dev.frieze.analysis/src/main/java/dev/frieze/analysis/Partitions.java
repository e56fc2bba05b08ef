package dev.frieze.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.search.GroupNames;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Family;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The annotation of a rule or an invariant: the coarsest partition of each family whose
 * permutations the text shows to preserve it.
 *
 * @param cells of indices, for each family in the order of the text
 * @param owner the family of a rule
 * @param splitters the expressions that tell processes apart, in the order of the text
 */
public record Partitions(
    Map<Family, List<List<Integer>>> cells, Optional<Family> owner, List<SourceRange> splitters)
    implements Evidence {
  /** A larger cell is written with ranges. */
  private static final int SPELLED = 4;

  /** No more cells than this are written out. */
  private static final int SHOWN = 10;

  /** The families of more than one cell. */
  public List<Family> split() {
    return cells.keySet().stream().filter(family -> of(family).size() > 1).toList();
  }

  /**
   * The family that it says most about: a split one, else one of several members; its own first.
   */
  public Optional<Family> subject() {
    return cells.keySet().stream()
        .min(
            Comparator.comparing((Family family) -> of(family).size() < 2)
                .thenComparing(Family::single)
                .thenComparing(family -> !owner.equals(Optional.of(family))));
  }

  public List<List<Integer>> of(Family family) {
    return requireNonNull(cells.get(family));
  }

  /** In one short line, such as "Proc {0,1,2} {3,4,5}". Single processes are left out. */
  public String summary() {
    return cells.keySet().stream()
        .filter(family -> !family.single() && !of(family).isEmpty())
        .map(family -> family.name() + " " + String.join(" ", spell(family)))
        .collect(joining(", "));
  }

  /** A line for each different splitter, given the model's text. */
  public List<String> causes(String text) {
    return splitters.stream()
        .map(range -> "by " + text.substring(range.offset(), range.end()).replaceAll("\\s+", " "))
        .distinct()
        .toList();
  }

  /** Such as "splits Proc into {0,1,2} and {3,4,5}". */
  String predicate() {
    if (split().isEmpty()) {
      return summary().isEmpty() ? "has no processes to split" : "is not split: " + summary();
    }
    return split().stream()
        .map(family -> family.name() + " into " + Prose.list(spell(family), "and"))
        .collect(joining(", and ", "splits ", ""));
  }

  private List<String> spell(Family family) {
    List<List<Integer>> all = of(family);
    List<String> spelled = new ArrayList<>();
    for (List<Integer> cell : all.subList(0, all.size() > SHOWN ? SHOWN / 2 : all.size())) {
      String members =
          cell.size() > SPELLED
              ? GroupNames.runs(cell).replace(" ", "")
              : cell.stream().map(String::valueOf).collect(joining(","));
      spelled.add("{" + members + "}");
    }
    if (all.size() > SHOWN) {
      spelled.add(Prose.count(all.size() - spelled.size(), "more cell"));
    }
    return spelled;
  }
}
