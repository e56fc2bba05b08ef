package dev.frieze.diagram;

import dev.frieze.model.process.ChannelDiagram;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A channel diagram as a drawing: processes are boxes, and queues are pills. */
public final class ChannelGraph {
  private ChannelGraph() {}

  public static Graph of(ChannelDiagram diagram) {
    return new Graph(
        diagram.title(),
        diagram.nodes().stream()
            .map(
                node ->
                    new Graph.Vertex(
                        node.name(), node.isQueue() ? Graph.Shape.PILL : Graph.Shape.BOX, false))
            .toList(),
        diagram.links().stream()
            .map(link -> new Graph.Edge(link.from(), link.to(), List.of()))
            .toList());
  }

  /** One tint for each orbit. */
  public static Look byOrbit(ChannelDiagram diagram) {
    Map<Integer, Tint> tints = new HashMap<>();
    for (ChannelDiagram.Node node : diagram.nodes()) {
      tints.put(tints.size(), Tint.ofClass(node.orbit()));
    }
    return new Look(tints, Map.of());
  }

  /** One tint for each cell of some partitions of the families, in order; the queues are grey. */
  public static Look byCell(ChannelDiagram diagram, Collection<List<List<Integer>>> partitions) {
    Map<Integer, Tint> tints = new HashMap<>();
    int cells = 0;
    for (List<List<Integer>> partition : partitions) {
      int first = tints.size();
      for (List<Integer> cell : partition) {
        Tint tint = Tint.ofClass(cells++);
        cell.forEach(index -> tints.put(first + index, tint));
      }
    }
    IntStream.range(tints.size(), diagram.nodes().size()).forEach(at -> tints.put(at, Tint.GREY));
    return new Look(tints, Map.of());
  }
}
