package dev.frieze.diagram;

import dev.frieze.diagram.Diagram.Arrow;
import dev.frieze.diagram.Diagram.Curve;
import dev.frieze.diagram.Diagram.Node;
import java.util.ArrayList;
import java.util.List;

/** Turns routes, which are polylines between boxes, into smooth arrows between outlines. */
final class Arrows {
  /** How far a loop reaches out from its state's box. */
  static final double LOOP = 18;

  private static final double HEAD = 8;
  private static final double ROUNDING = 18;

  private Arrows() {}

  static Arrow between(Node from, List<Point> route, Node to) {
    List<Point> points = new ArrayList<>(from.equals(to) ? loop(from, route) : route);
    points.set(0, from.rim(route.get(0)));
    return into(points, to);
  }

  static Arrow into(List<Point> route, Node to) {
    List<Point> points = new ArrayList<>(route);
    points.set(route.size() - 1, to.rim(route.get(route.size() - 1)));
    return along(points);
  }

  /** One arc, which leaves and arrives in line with a point that it bends towards. */
  static Arrow bent(Node from, Point bend, Node to) {
    Point start = from.rim(bend);
    Point tip = to.rim(bend);
    Point base = tip.towards(bend, HEAD);
    return Arrow.of(
        start, List.of(new Curve(mix(start, bend), mix(base, bend), base)), head(tip, base));
  }

  /** ELK's own loops come to a point. This one fans out from the same two ends. */
  private static List<Point> loop(Node node, List<Point> route) {
    Point first = route.get(0);
    Point last = route.get(route.size() - 1);
    return List.of(first, beyond(node, first), beyond(node, last), last);
  }

  private static Point beyond(Node node, Point through) {
    return node.centre().towards(through, node.centre().distance(node.rim(through)) + LOOP);
  }

  private static List<Point> head(Point tip, Point base) {
    Point side = new Point(base.y() - tip.y(), tip.x() - base.x()).times(0.38);
    return List.of(tip, base.plus(side), base.minus(side));
  }

  private static Arrow along(List<Point> points) {
    List<Curve> curves = new ArrayList<>();
    Point at = points.get(0);
    for (int i = 1; i + 1 < points.size(); i++) {
      Point corner = points.get(i);
      Point before = cut(corner, points.get(i - 1));
      Point after = cut(corner, points.get(i + 1));
      curves.add(new Curve(at, before, before));
      curves.add(new Curve(mix(before, corner), mix(after, corner), after));
      at = after;
    }
    Point tip = points.get(points.size() - 1);
    Point base = tip.towards(points.get(points.size() - 2), HEAD);
    curves.add(new Curve(at, base, base));
    return Arrow.of(points.get(0), List.copyOf(curves), head(tip, base));
  }

  /** Where the rounding of a corner ends. It leaves half of the segment to the next corner. */
  private static Point cut(Point corner, Point neighbour) {
    return corner.towards(neighbour, Math.min(ROUNDING, corner.distance(neighbour) / 2));
  }

  private static Point mix(Point end, Point corner) {
    return end.plus(corner.minus(end).times(2.0 / 3));
  }
}
