package dev.frieze.diagram;

import java.util.List;

/**
 * A graph as pure geometry, within a rectangle whose corner is the origin. Paint the arrows, then
 * the labels, which hide the stretch of arrow behind them, then the nodes.
 *
 * @param nodes in the order of the graph's states
 * @param arrows in the order of the graph's edges, and then those that mark the start states
 * @param labels in the order of the graph's edges
 */
public record Diagram(
    Graph graph,
    double width,
    double height,
    List<Node> nodes,
    List<Arrow> arrows,
    List<Label> labels) {
  /** All text is set in a fixed-width font of this size. */
  public static final double FONT_SIZE = 12;

  /** The room for one character of that font. */
  public static final double COLUMN_WIDTH = 7.25;

  public static final double LINE_HEIGHT = 15;

  public Diagram {
    nodes = List.copyOf(nodes);
    arrows = List.copyOf(arrows);
    labels = List.copyOf(labels);
  }

  /** A state's circle, with its name in the middle. */
  public record Node(Graph.State state, Point centre, double radius) {
    /** The radii of its circles, from the outside in. An accepting state has two. */
    public List<Double> rings() {
      return state.accepting() ? List.of(radius, radius - 3.5) : List.of(radius);
    }
  }

  /** A cubic Bézier curve that begins where the one before it ends. */
  public record Curve(Point first, Point second, Point end) {}

  /**
   * A line that ends in a filled triangle.
   *
   * @param head the corners of the triangle, tip first
   */
  public record Arrow(Point start, List<Curve> curves, List<Point> head) {}

  /** A box of centred lines. */
  public record Label(List<String> lines, Point corner, double width, double height) {
    public Point centreOf(int line) {
      return corner.plus(new Point(width / 2, (line + 0.5) * LINE_HEIGHT));
    }
  }
}
