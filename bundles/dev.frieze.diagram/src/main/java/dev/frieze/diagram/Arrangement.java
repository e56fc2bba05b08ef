package dev.frieze.diagram;

import dev.frieze.model.Budget;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.eclipse.elk.core.options.Direction;

/** The ways to lay out a graph. */
public enum Arrangement {
  LEFT_TO_RIGHT("Left to Right"),
  TOP_DOWN("Top Down"),
  CIRCLE("Circle"),
  /** In the order of a breadth-first search. It suits a graph of any size. */
  GRID("Grid");

  private static final double GAP = 50;

  private final String title;

  Arrangement(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** A graph that is too large for layers goes on the grid. */
  public Diagram of(Graph graph, Budget budget) {
    return switch (this) {
      case LEFT_TO_RIGHT -> layers(graph, Direction.RIGHT, budget);
      case TOP_DOWN -> layers(graph, Direction.DOWN, budget);
      case CIRCLE -> circle(graph);
      case GRID -> grid(graph);
    };
  }

  private static Diagram layers(Graph graph, Direction direction, Budget budget) {
    return Effort.isQuick(graph) ? Layout.of(graph, direction, budget) : grid(graph);
  }

  private static Diagram circle(Graph graph) {
    int size = graph.vertices().size();
    double radius = room(graph).x() / (2 * Math.sin(Math.PI / Math.max(2, size)));
    return placed(
        graph,
        rank -> {
          double angle = 2 * Math.PI * rank / size;
          return new Point(-Math.cos(angle), -Math.sin(angle)).times(radius);
        });
  }

  /** Columns run down and up in turn, so that the neighbours in a chain stay close. */
  private static Diagram grid(Graph graph) {
    Point room = room(graph);
    int rows = (int) Math.ceil(Math.sqrt(graph.vertices().size()));
    return placed(
        graph,
        rank -> {
          int column = rank / rows;
          int row = column % 2 == 0 ? rank % rows : rows - 1 - rank % rows;
          return new Point(column * room.x(), row * room.y());
        });
  }

  private static Diagram placed(Graph graph, IntFunction<Point> placeOfRank) {
    List<Integer> order = new Adjacency(graph).breadthFirst();
    Point[] centres = new Point[order.size()];
    for (int rank = 0; rank < centres.length; rank++) {
      centres[order.get(rank)] = placeOfRank.apply(rank);
    }
    return Placement.spread(graph, List.of(centres));
  }

  /** Enough for any vertex and any label side by side. */
  private static Point room(Graph graph) {
    Stream<Point> labels =
        graph.edges().stream().map(edge -> Lettering.extent(Lettering.lines(edge.labels())));
    return largest(graph.vertices().stream().map(Diagram.Node::extent))
        .plus(largest(labels))
        .plus(new Point(GAP, GAP));
  }

  private static Point largest(Stream<Point> extents) {
    return extents.reduce(
        new Point(0, 0), (a, b) -> new Point(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())));
  }
}
