package dev.frieze.diagram;

import java.util.List;

/** An upright rectangle. */
public record Box(Point corner, double width, double height) {
  public static Box around(Point centre, Point extent) {
    return new Box(centre.minus(extent.times(0.5)), extent.x(), extent.y());
  }

  /** The least box that holds some points, of which there is at least one. */
  public static Box of(List<Point> points) {
    double left = Double.MAX_VALUE;
    double top = Double.MAX_VALUE;
    double right = -Double.MAX_VALUE;
    double bottom = -Double.MAX_VALUE;
    for (Point point : points) {
      left = Math.min(left, point.x());
      top = Math.min(top, point.y());
      right = Math.max(right, point.x());
      bottom = Math.max(bottom, point.y());
    }
    return new Box(new Point(left, top), right - left, bottom - top);
  }

  public Point extent() {
    return new Point(width, height);
  }

  public Point centre() {
    return corner.plus(extent().times(0.5));
  }

  /** The corner to the right and below. */
  public Point end() {
    return corner.plus(extent());
  }

  /** With a margin all round, which may be negative. */
  public Box grown(double margin) {
    return new Box(
        corner.minus(new Point(margin, margin)), width + 2 * margin, height + 2 * margin);
  }

  public boolean contains(Point point) {
    return meets(new Box(point, 0, 0));
  }

  public boolean meets(Box other) {
    return corner.x() <= other.corner.x() + other.width
        && other.corner.x() <= corner.x() + width
        && corner.y() <= other.corner.y() + other.height
        && other.corner.y() <= corner.y() + height;
  }
}
