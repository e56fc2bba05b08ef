package dev.frieze.diagram;

/**
 * Maps a diagram to the screen.
 *
 * @param origin where the diagram's origin appears
 */
public record Viewport(double scale, Point origin) {
  private static final double LEAST = 0.001;
  private static final double MOST = 8;

  /** A small drawing blown up to fill the view looks crude. */
  private static final double MOST_FITTED = 1.5;

  /** Shows the whole of a box, in the middle of a view of some width and height. */
  public static Viewport fitting(Box drawing, Point view) {
    double whole =
        Math.min(view.x() / Math.max(1, drawing.width()), view.y() / Math.max(1, drawing.height()));
    return showing(
        drawing.centre(), view.times(0.5), Math.max(LEAST, Math.min(MOST_FITTED, whole)));
  }

  /** Puts a place of the diagram at one of the screen. */
  public static Viewport showing(Point place, Point onScreen, double scale) {
    return new Viewport(scale, onScreen.minus(place.times(scale)));
  }

  /** What is at the given place on the screen stays there. */
  public Viewport zoomed(double factor, Point fixed) {
    return showing(inDiagram(fixed), fixed, Math.max(LEAST, Math.min(MOST, scale * factor)));
  }

  public Viewport moved(Point by) {
    return new Viewport(scale, origin.plus(by));
  }

  public Point onScreen(Point place) {
    return origin.plus(place.times(scale));
  }

  public Point inDiagram(Point onScreen) {
    return onScreen.minus(origin).times(1 / scale);
  }

  public Box inDiagram(Box onScreen) {
    return new Box(
        inDiagram(onScreen.corner()), onScreen.width() / scale, onScreen.height() / scale);
  }
}
