package dev.frieze.diagram;

import dev.frieze.diagram.Diagram.Arrow;
import dev.frieze.diagram.Diagram.Label;
import dev.frieze.diagram.Diagram.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Joins vertices whose places are given by single arcs. It takes time linear in the graph. */
public final class Placement {
  private static final double MARGIN = 12;
  private static final double ENTRY = 26;
  private static final double BEND = 0.12;
  private static final double LEAST_BEND = 24;

  /** Where along its arrow a label may stand, best first. */
  private static final double[] STOPS = {0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.15, 0.85};

  private final List<Node> nodes = new ArrayList<>();
  private final List<Arrow> arrows = new ArrayList<>();
  private final List<Label> labels = new ArrayList<>();
  private final Occupancy taken = new Occupancy();

  private Placement() {}

  /** The centres are in the order of the vertices. {@link Node#extent} says what room one needs. */
  public static Diagram of(Graph graph, List<Point> centres) {
    return new Placement().join(graph, centres);
  }

  private Diagram join(Graph graph, List<Point> centres) {
    for (int i = 0; i < centres.size(); i++) {
      nodes.add(Node.around(centres.get(i), graph.vertices().get(i)));
      taken.add(nodes.get(i).box());
    }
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
    List<Label> places =
        Arrays.stream(STOPS)
            .mapToObj(stop -> Label.around(arrow.curves().get(0).at(arrow.start(), stop), lines))
            .toList();
    add(
        places.stream()
            .filter(label -> taken.isFree(label.box()))
            .findFirst()
            .orElse(places.get(0)));
  }

  private void loop(Node node, List<String> lines) {
    Point top = new Point(node.centre().x(), node.box().corner().y());
    Point half = new Point(Arrows.LOOP / 2, 0);
    arrows.add(Arrows.between(node, List.of(top.minus(half), top.plus(half)), node));
    double rise = Arrows.LOOP + lines.size() * Diagram.LINE_HEIGHT / 2;
    add(Label.around(top.minus(new Point(0, rise)), lines));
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
