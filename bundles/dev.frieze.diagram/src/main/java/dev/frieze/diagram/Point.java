package dev.frieze.diagram;

/** A place in a diagram, or the way from one place to another. The y axis points down. */
public record Point(double x, double y) {
  public Point plus(Point other) {
    return new Point(x + other.x, y + other.y);
  }

  public Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  public Point times(double factor) {
    return new Point(x * factor, y * factor);
  }

  public double distance(Point other) {
    return Math.hypot(x - other.x, y - other.y);
  }

  /** The point at some distance from this one, on the ray through another. */
  public Point towards(Point other, double distance) {
    double whole = distance(other);
    return whole == 0 ? this : plus(other.minus(this).times(distance / whole));
  }
}
