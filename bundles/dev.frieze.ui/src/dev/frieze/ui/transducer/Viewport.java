package dev.frieze.ui.transducer;

import dev.frieze.diagram.Point;

/**
 * Maps a diagram to the screen.
 *
 * @param origin where the diagram's corner appears
 */
record Viewport(double scale, Point origin) {
  private static final double LEAST = 0.001;
  private static final double MOST = 8;

  /** A small drawing blown up to fill the view looks crude. */
  private static final double MOST_FITTED = 1.5;

  static Viewport fitting(Point drawing, Point view) {
    double whole =
        Math.min(view.x() / Math.max(1, drawing.x()), view.y() / Math.max(1, drawing.y()));
    double scale = Math.max(LEAST, Math.min(MOST_FITTED, whole));
    return new Viewport(scale, view.minus(drawing.times(scale)).times(0.5));
  }

  /** What is at the given place on the screen stays there. */
  Viewport zoomed(double factor, Point fixed) {
    double next = Math.max(LEAST, Math.min(MOST, scale * factor));
    return new Viewport(next, fixed.plus(origin.minus(fixed).times(next / scale)));
  }

  Viewport moved(Point by) {
    return new Viewport(scale, origin.plus(by));
  }

  Point onScreen(Point place) {
    return origin.plus(place.times(scale));
  }
}
