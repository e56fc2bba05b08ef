package dev.frieze.diagram;

import dev.frieze.diagram.Diagram.Arrow;
import dev.frieze.diagram.Diagram.Label;
import dev.frieze.diagram.Diagram.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins vertices whose places are given by single arcs. It suits a graph of any size. */
public final class Placement {
  private static final double MARGIN = 12;
  private static final double ENTRY = 26;
  private static final double BEND = 0.12;
  private static final int SPREAD_EDGES = 200;
  private static final double WIDEST_SPREAD = 2.5;
  private static final double LEAST_BEND = 24;

  /** Where along its arrow a label may stand, best first. */
  private static final double[] STOPS =
      IntStream.range(1, 20)
          .mapToDouble(i -> 0.5 + (i % 2 == 0 ? 1 : -1) * 0.02 * (i - i % 2))
          .toArray();

  private final List<Node> nodes = new ArrayList<>();
  private final List<Arrow> arrows = new ArrayList<>();
  private final List<Label> labels = new ArrayList<>();
  private final Occupancy taken = new Occupancy();

  private boolean crowded;

  private Placement() {}

  /** The centres are in the order of the vertices. {@link Node#extent} says what room one needs. */
  public static Diagram of(Graph graph, List<Point> centres) {
    return new Placement().join(graph, centres);
  }

  /** The same, with the vertices moved apart where that gives each label a place of its own. */
  static Diagram spread(Graph graph, List<Point> centres) {
    boolean hopeless = graph.edges().size() > SPREAD_EDGES;
    for (double factor = 1; factor <= WIDEST_SPREAD && !hopeless; factor += 0.25) {
      double by = factor;
      Placement placement = new Placement();
      Diagram diagram = placement.join(graph, centres.stream().map(c -> c.times(by)).toList());
      if (!placement.crowded) {
        return diagram;
      }
    }
    return of(graph, centres);
  }

  private Diagram join(Graph graph, List<Point> centres) {
    for (int i = 0; i < centres.size(); i++) {
      nodes.add(Node.around(centres.get(i), graph.vertices().get(i)));
      taken.add(nodes.get(i).box());
    }
    // The label of a loop has no choice of places, so it goes first.
    graph.edges().stream()
        .filter(edge -> edge.from() == edge.to())
        .forEach(e -> taken.add(above(nodes.get(e.from()), Lettering.lines(e.labels())).box()));
    for (Graph.Edge edge : graph.edges()) {
      List<String> lines = Lettering.lines(edge.labels());
      if (edge.from() == edge.to()) {
        loop(nodes.get(edge.from()), lines);
      } else {
        arc(nodes.get(edge.from()), nodes.get(edge.to()), lines);
      }
    }
    for (Node node : nodes) {
      if (node.vertex().start()) {
        Point side = new Point(node.box().corner().x(), node.centre().y());
        arrows.add(Arrows.into(List.of(side.minus(new Point(ENTRY, 0)), side), node));
      }
    }
    return new Diagram(graph, bounds(), nodes, arrows, labels, List.of());
  }

  /** Each arc bends to its left, which keeps it clear of the way back. */
  private void arc(Node from, Node to, List<String> lines) {
    Point way = to.centre().minus(from.centre());
    Point middle = from.centre().plus(way.times(0.5));
    double bend = Math.max(LEAST_BEND, BEND * from.centre().distance(to.centre()));
    Arrow arrow =
        Arrows.bent(from, middle.towards(middle.plus(new Point(way.y(), -way.x())), bend), to);
    arrows.add(arrow);
    DoubleFunction<Label> at =
        stop -> Label.around(arrow.curves().get(0).at(arrow.start(), stop), lines);
    Optional<Label> free =
        Arrays.stream(STOPS).mapToObj(at).filter(label -> taken.isFree(label.box())).findFirst();
    crowded |= free.isEmpty() && !lines.isEmpty();
    add(free.orElseGet(() -> at.apply(STOPS[0])));
  }

  private void loop(Node node, List<String> lines) {
    Point top = new Point(node.centre().x(), node.box().corner().y());
    Point half = new Point(Arrows.LOOP / 2, 0);
    arrows.add(Arrows.between(node, List.of(top.minus(half), top.plus(half)), node));
    add(above(node, lines));
  }

  private static Label above(Node node, List<String> lines) {
    double rise = node.box().height() / 2 + Arrows.LOOP + lines.size() * Diagram.LINE_HEIGHT / 2;
    return Label.around(node.centre().minus(new Point(0, rise)), lines);
  }

  private void add(Label label) {
    labels.add(label);
    if (!label.lines().isEmpty()) {
      taken.add(label.box());
    }
  }

  private Box bounds() {
    List<Point> corners =
        Stream.of(
                nodes.stream().map(Node::box),
                arrows.stream().map(Arrow::box),
                labels.stream().map(Label::box))
            .flatMap(boxes -> boxes)
            .flatMap(box -> Stream.of(box.corner(), box.end()))
            .toList();
    return Box.of(corners.isEmpty() ? List.of(new Point(0, 0)) : corners).grown(MARGIN);
  }
}
