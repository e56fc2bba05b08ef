package dev.frieze.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A graph as pure geometry. An {@link Artist} paints it.
 *
 * @param bounds holds all the rest
 * @param nodes in the order of the graph's vertices
 * @param arrows in the order of the graph's edges, and then those that mark the start states
 * @param labels in the order of the graph's edges
 */
public record Diagram(
    Graph graph,
    Box bounds,
    List<Node> nodes,
    List<Arrow> arrows,
    List<Label> labels,
    List<Divider> dividers) {
  /** All text is set in a fixed-width font of this size. */
  public static final double FONT_SIZE = 12;

  /** The room for one character of that font. */
  public static final double COLUMN_WIDTH = 7.25;

  public static final double LINE_HEIGHT = 15;

  public Diagram {
    nodes = List.copyOf(nodes);
    arrows = List.copyOf(arrows);
    labels = List.copyOf(labels);
    dividers = List.copyOf(dividers);
  }

  /** With one more upright line, from the top to the bottom, under a caption. */
  public Diagram dividedAt(double x, String caption) {
    Point top = new Point(x, bounds.corner().y());
    Label label =
        Label.around(top.minus(new Point(0, LINE_HEIGHT / 2)), Lettering.lines(List.of(caption)));
    List<Divider> more = new ArrayList<>(dividers);
    more.add(new Divider(top, new Point(x, bounds.end().y()), label));
    Box all =
        Box.of(List.of(bounds.corner(), bounds.end(), label.box().corner(), label.box().end()));
    return new Diagram(graph, all, nodes, arrows, labels, more);
  }

  /** The index of the vertex at a place. */
  public OptionalInt vertexAt(Point place) {
    return nodesIn(new Box(place, 0, 0)).findFirst();
  }

  /** The indices of those that meet a box. */
  public IntStream nodesIn(Box area) {
    return IntStream.range(0, nodes.size()).filter(i -> nodes.get(i).box().meets(area));
  }

  public IntStream arrowsIn(Box area) {
    return IntStream.range(0, arrows.size()).filter(i -> arrows.get(i).box().meets(area));
  }

  public IntStream labelsIn(Box area) {
    return IntStream.range(0, labels.size()).filter(i -> labels.get(i).box().meets(area));
  }

  /** A vertex's outline, with its name in the middle. */
  public record Node(Graph.Vertex vertex, Box box) {
    private static final double DIAMETER = 44;
    private static final Point PADDING = new Point(20, 12);

    static Node around(Point centre, Graph.Vertex vertex) {
      return new Node(vertex, Box.around(centre, extent(vertex)));
    }

    /** The width and the height that a vertex needs. */
    public static Point extent(Graph.Vertex vertex) {
      Point text = Lettering.extent(Lettering.lines(vertex));
      double diameter = Math.max(DIAMETER, text.x() + DIAMETER / 4);
      return switch (vertex.shape()) {
        case CIRCLE, DOUBLE_CIRCLE -> new Point(diameter, diameter);
        case BOX, PILL -> text.plus(PADDING);
      };
    }

    public Point centre() {
      return box.centre();
    }

    /** The radius of the outline's corners. */
    public double rounding() {
      return vertex.shape() == Graph.Shape.BOX ? 3 : Math.min(box.width(), box.height()) / 2;
    }

    /** Where the ray from the centre through a point crosses the outline. */
    Point rim(Point through) {
      double inside = 0;
      double outside = box.width() + box.height();
      while (outside - inside > 0.005) {
        double middle = (inside + outside) / 2;
        if (holds(centre().towards(through, middle))) {
          inside = middle;
        } else {
          outside = middle;
        }
      }
      return centre().towards(through, inside);
    }

    private boolean holds(Point point) {
      Point way = point.minus(centre());
      double x = Math.max(0, Math.abs(way.x()) - box.width() / 2 + rounding());
      double y = Math.max(0, Math.abs(way.y()) - box.height() / 2 + rounding());
      return x * x + y * y <= rounding() * rounding();
    }
  }

  /** A cubic Bézier curve that begins where the one before it ends. */
  public record Curve(Point first, Point second, Point end) {
    /** The point some fraction of the way along. */
    public Point at(Point start, double t) {
      double s = 1 - t;
      return start
          .times(s * s * s)
          .plus(first.times(3 * s * s * t))
          .plus(second.times(3 * s * t * t))
          .plus(end.times(t * t * t));
    }
  }

  /**
   * A line that ends in a filled triangle.
   *
   * @param head the corners of the triangle, tip first
   * @param box holds the whole arrow
   */
  public record Arrow(Point start, List<Curve> curves, List<Point> head, Box box) {
    static Arrow of(Point start, List<Curve> curves, List<Point> head) {
      List<Point> points = new ArrayList<>(head);
      points.add(start);
      curves.forEach(curve -> points.addAll(List.of(curve.first(), curve.second(), curve.end())));
      return new Arrow(start, curves, head, Box.of(points));
    }
  }

  /** A box of centred lines, of which there may be none. */
  public record Label(List<String> lines, Box box) {
    private static final Point PADDING = new Point(4, 0);

    static Label around(Point centre, List<String> lines) {
      return new Label(lines, Box.around(centre, Lettering.extent(lines).plus(PADDING)));
    }
  }

  /** A line that belongs to no edge. */
  public record Divider(Point top, Point bottom, Label caption) {}
}
