package dev.frieze.diagram;

import dev.frieze.diagram.Diagram.Arrow;
import dev.frieze.diagram.Diagram.Curve;
import dev.frieze.diagram.Diagram.Node;
import java.util.ArrayList;
import java.util.List;

/** Turns ELK's routes, which are polylines between boxes, into smooth arrows between circles. */
final class Arrows {
  /** How far a loop reaches out from its state's box. */
  static final double LOOP = 18;

  private static final double HEAD = 8;
  private static final double ROUNDING = 18;

  private Arrows() {}

  static Arrow between(Node from, List<Point> route, Node to) {
    List<Point> points = new ArrayList<>(from.equals(to) ? loop(from, route) : route);
    points.set(0, onCircle(from, route.get(0)));
    return into(points, to);
  }

  static Arrow into(List<Point> route, Node to) {
    List<Point> points = new ArrayList<>(route);
    points.set(route.size() - 1, onCircle(to, route.get(route.size() - 1)));
    return along(points);
  }

  /** ELK's own loops come to a point. This one fans out from the same two ends. */
  private static List<Point> loop(Node node, List<Point> route) {
    Point first = route.get(0);
    Point last = route.get(route.size() - 1);
    double reach = node.radius() + LOOP;
    return List.of(
        first, node.centre().towards(first, reach), node.centre().towards(last, reach), last);
  }

  private static Point onCircle(Node node, Point onBox) {
    return node.centre().towards(onBox, node.radius());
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
    Point side = new Point(base.y() - tip.y(), tip.x() - base.x()).times(0.38);
    return new Arrow(
        points.get(0), List.copyOf(curves), List.of(tip, base.plus(side), base.minus(side)));
  }

  /** Where the rounding of a corner ends. It leaves half of the segment to the next corner. */
  private static Point cut(Point corner, Point neighbour) {
    return corner.towards(neighbour, Math.min(ROUNDING, corner.distance(neighbour) / 2));
  }

  private static Point mix(Point end, Point corner) {
    return end.plus(corner.minus(end).times(2.0 / 3));
  }
}
