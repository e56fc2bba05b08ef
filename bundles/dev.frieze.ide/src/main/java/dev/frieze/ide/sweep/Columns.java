package dev.frieze.ide.sweep;

import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Look;
import dev.frieze.diagram.Placement;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.SweepPlot;
import dev.frieze.diagram.Tint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;

/** Lays out progress layers from left to right: a heading for each, over a block of vertices. */
final class Columns {
  private static final double GAP = 5;
  private static final double BETWEEN = 26;

  private final List<Graph.Vertex> vertices = new ArrayList<>();
  private final List<Point> centres = new ArrayList<>();
  private final List<String> descriptions = new ArrayList<>();
  private final Map<Integer, Tint> tints = new HashMap<>();
  private final Set<Graph.Edge> edges = new LinkedHashSet<>();
  private double right;
  private OptionalDouble line = OptionalDouble.empty();

  /** A vertex under a heading. */
  record Cell(String name, Tint tint, String description) {}

  /** Adds a layer in blocks of some height, and returns its heading's vertex. The cells' follow. */
  int add(String heading, List<Cell> cells, int rows) {
    int first = vertices.size();
    Graph.Vertex head = new Graph.Vertex(heading, Graph.Shape.BOX, false);
    List<Graph.Vertex> pills =
        cells.stream().map(cell -> new Graph.Vertex(cell.name(), Graph.Shape.PILL, false)).toList();
    Point pitch =
        pills.stream()
            .map(Diagram.Node::extent)
            .reduce(
                new Point(0, 0),
                (a, b) -> new Point(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())))
            .plus(new Point(GAP, GAP));
    int columns = (cells.size() + rows - 1) / rows;
    Point room = Diagram.Node.extent(head);
    double width = Math.max(room.x(), columns * pitch.x());
    double middle = right + width / 2;
    put(head, new Point(middle, -room.y() / 2 - GAP), "Progress " + heading);
    for (int i = 0; i < cells.size(); i++) {
      int column = i / rows;
      tints.put(vertices.size(), cells.get(i).tint());
      put(
          pills.get(i),
          new Point(
              middle + (column - (columns - 1) / 2.0) * pitch.x(), (i % rows + 0.5) * pitch.y()),
          cells.get(i).description());
    }
    right += width + BETWEEN;
    return first;
  }

  /** Puts the sweep-line before the next layer, unless it has its place already. */
  void line() {
    line = OptionalDouble.of(line.orElse(right - BETWEEN / 2));
  }

  void regress(int from, int to) {
    edges.add(new Graph.Edge(from, to, List.of()));
  }

  Layers.Scene scene() {
    line();
    Diagram diagram =
        Placement.of(new Graph("Progress layers", vertices, List.copyOf(edges)), centres)
            .dividedAt(line.orElseThrow(), "sweep-line");
    Look arrows =
        Look.of(SweepPlot.REGRESS, List.of(), IntStream.range(0, edges.size()).boxed().toList());
    return new Layers.Scene(diagram, new Look(tints, Map.of()).under(arrows), descriptions::get);
  }

  private void put(Graph.Vertex vertex, Point centre, String description) {
    vertices.add(vertex);
    centres.add(centre);
    descriptions.add(description);
  }
}
