package dev.frieze.diagram;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How a graph is coloured, by the indices of its vertices and edges. A new look needs no new
 * layout.
 *
 * @param selected the vertices that have a halo
 */
public record Look(Map<Integer, Tint> vertices, Map<Integer, Tint> edges, Set<Integer> selected) {
  public static final Look PLAIN = new Look(Map.of(), Map.of());

  public Look {
    vertices = Map.copyOf(vertices);
    edges = Map.copyOf(edges);
    selected = Set.copyOf(selected);
  }

  public Look(Map<Integer, Tint> vertices, Map<Integer, Tint> edges) {
    this(vertices, edges, Set.of());
  }

  /** One tint for some vertices and edges. */
  public static Look of(Tint tint, Collection<Integer> vertices, Collection<Integer> edges) {
    return new Look(all(vertices, tint), all(edges, tint));
  }

  /** Where both looks have a tint, the other one wins. */
  public Look under(Look other) {

    Set<Integer> either = new HashSet<>(selected);
    either.addAll(other.selected);
    return new Look(merged(vertices, other.vertices), merged(edges, other.edges), either);
  }

  private static Map<Integer, Tint> all(Collection<Integer> indices, Tint tint) {
    return indices.stream().distinct().collect(Collectors.toMap(index -> index, index -> tint));
  }

  private static Map<Integer, Tint> merged(Map<Integer, Tint> below, Map<Integer, Tint> above) {
    Map<Integer, Tint> both = new HashMap<>(below);
    both.putAll(above);
    return both;
  }
}
