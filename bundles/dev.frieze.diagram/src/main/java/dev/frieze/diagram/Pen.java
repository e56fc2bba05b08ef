package dev.frieze.diagram;

import java.util.List;

/** A surface to draw on, in a diagram's own coordinates. */
public interface Pen {
  void line(Point start, List<Diagram.Curve> curves, Colour colour, double width);

  void polygon(List<Point> corners, Colour fill);

  /** A box whose corners have a radius. A border of width 0 is left out. */
  void box(Box box, double rounding, Colour fill, Colour border, double width);

  /** One line of the diagram's font. */
  void text(String line, Point centre, Colour colour);
}
