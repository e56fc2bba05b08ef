package dev.frieze.analysis.patterns;

import static java.util.stream.Collectors.joining;

import dev.frieze.model.Pattern;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The name of the group that independent patterns generate, where it has one. */
final class GroupTitle {
  private GroupTitle() {}

  /** Such as "dihedral" or "full fixing 1, times a renaming". */
  static Optional<String> of(List<Pattern> patterns) {
    List<Link> moving = new ArrayList<>();
    List<Link> renaming = new ArrayList<>();
    for (Pattern pattern : patterns) {
      List<Link> links = Link.of(pattern);
      if (links.size() > 1 || links.get(0).pattern() instanceof Pattern.Written) {
        return Optional.empty();
      }
      (links.get(0).pattern() instanceof Pattern.Renaming ? renaming : moving).add(links.get(0));
    }
    String renamings = renaming.size() == 1 ? "a renaming" : "a group of renamings";
    if (moving.isEmpty()) {
      return renaming.isEmpty() ? Optional.empty() : Optional.of(renamings);
    }
    // A renaming commutes with a permutation if it covers all the positions that move.
    boolean commute = renaming.stream().allMatch(link -> link.fixed() <= moving.get(0).fixed());
    return positions(moving)
        .filter(name -> commute)
        .map(name -> renaming.isEmpty() ? name : name + ", times " + renamings);
  }

  private static Optional<String> positions(List<Link> links) {
    Link first = links.get(0);
    int block = Library.block(first.pattern());
    if (links.stream()
        .anyMatch(
            link -> link.fixed() != first.fixed() || Library.block(link.pattern()) != block)) {
      return Optional.empty();
    }
    String shapes =
        links.stream()
            .map(link -> ((Pattern.Permutation) link.pattern()).shape().keyword())
            .sorted()
            .collect(joining(" "));
    String modifiers =
        (block > 1 ? " by " + block : "")
            + (block > 1 && first.fixed() > 0 ? "," : "")
            + (first.fixed() > 0 ? " fixing " + first.fixed() : "");
    return Optional.ofNullable(
            Map.of(
                    "full", "full",
                    "rotation", "cyclic",
                    "reflection rotation", "dihedral",
                    "reflection", "a reflection",
                    "swap", "a swap")
                .get(shapes))
        .map(name -> name + modifiers);
  }
}
