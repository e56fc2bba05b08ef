package dev.frieze.ui.graph;

import dev.frieze.diagram.Box;
import dev.frieze.diagram.Colour;
import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Pen;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Viewport;
import java.util.List;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.widgets.Display;

/** Draws on the screen, through a viewport. */
public final class ScreenPen implements Pen {
  /** Below this scale text cannot be read, and setting it would only slow a large drawing. */
  static final double LEGIBLE = 0.25;

  private static final String SAMPLE = "0123456789";

  private final Surface surface;
  private final Viewport viewport;

  /** Brings the editor's font, whatever its size, to the width that the layout left room for. */
  private double fontScale;

  public ScreenPen(Surface surface, Viewport viewport) {
    this.surface = surface;
    this.viewport = viewport;
  }

  public static Color colour(Colour colour) {
    return new Color(colour.red(), colour.green(), colour.blue());
  }

  @Override
  public void line(Point start, List<Diagram.Curve> curves, Colour colour, double width) {
    Path path = new Path(Display.getCurrent());
    path.moveTo(x(start), y(start));
    for (Diagram.Curve c : curves) {
      path.cubicTo(
          x(c.first()), y(c.first()), x(c.second()), y(c.second()), x(c.end()), y(c.end()));
    }
    stroke(path, colour, width);
    path.dispose();
  }

  @Override
  public void polygon(List<Point> corners, Colour fill) {
    Path path = new Path(Display.getCurrent());
    path.moveTo(x(corners.get(0)), y(corners.get(0)));
    corners.forEach(corner -> path.lineTo(x(corner), y(corner)));
    surface.fill(path, colour(fill));
    path.dispose();
  }

  @Override
  public void box(Box box, double rounding, Colour fill, Colour border, double width) {
    float size = scaled(2 * rounding);
    float left = x(box.corner());
    float top = y(box.corner());
    float right = x(box.end()) - size;
    float bottom = y(box.end()) - size;
    Path path = new Path(Display.getCurrent());
    path.addArc(right, top, size, size, 0, 90);
    path.addArc(left, top, size, size, 90, 90);
    path.addArc(left, bottom, size, size, 180, 90);
    path.addArc(right, bottom, size, size, 270, 90);
    path.close();
    surface.fill(path, colour(fill));
    if (width > 0) {
      stroke(path, border, width);
    }
    path.dispose();
  }

  @Override
  public void text(String line, Point centre, Colour colour) {
    if (viewport.scale() >= LEGIBLE) {
      if (fontScale == 0) {
        fontScale = SAMPLE.length() * Diagram.COLUMN_WIDTH / surface.extent(SAMPLE).x();
      }
      surface.text(line, viewport.onScreen(centre), scaled(fontScale), colour(colour));
    }
  }

  private void stroke(Path path, Colour colour, double width) {
    surface.stroke(path, colour(colour), (float) (width * Math.max(0.7, viewport.scale())));
  }

  private float x(Point place) {
    return (float) viewport.onScreen(place).x();
  }

  private float y(Point place) {
    return (float) viewport.onScreen(place).y();
  }

  private float scaled(double length) {
    return (float) (length * viewport.scale());
  }
}
