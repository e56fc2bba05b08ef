package dev.frieze.ui.graph;

import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Box;
import dev.frieze.diagram.Colour;
import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Pen;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Viewport;
import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;

/** Draws with SWT, on a canvas or an image. */
public final class ScreenPen implements Pen {
  /** Below this scale text cannot be read, and setting it would only slow a large drawing. */
  public static final double LEGIBLE = 0.25;

  private static final String SAMPLE = "0123456789";

  private final GC gc;
  private final Viewport viewport;
  private final double fontScale;

  private ScreenPen(GC gc, Viewport viewport) {
    this.gc = gc;
    this.viewport = viewport;
    gc.setAntialias(SWT.ON);
    gc.setFont(JFaceResources.getTextFont());
    this.fontScale = fontScale(gc);
  }

  static void paint(Artist artist, Viewport viewport, GC gc) {
    Rectangle area = gc.getClipping();
    gc.setBackground(colour(artist.scheme().paper()));
    gc.fillRectangle(area);
    Box visible = new Box(new Point(area.x, area.y), area.width, area.height);
    artist.paint(new ScreenPen(gc, viewport), viewport.inDiagram(visible));
  }

  /**
   * What brings a context's font, whatever its size, to the width that a layout leaves room for.
   */
  public static double fontScale(GC gc) {
    return SAMPLE.length() * Diagram.COLUMN_WIDTH / gc.stringExtent(SAMPLE).x;
  }

  public static Color colour(Colour colour) {
    return new Color(colour.red(), colour.green(), colour.blue());
  }

  @Override
  public void line(Point start, List<Diagram.Curve> curves, Colour colour, double width) {
    Path path = new Path(gc.getDevice());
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
    Path path = new Path(gc.getDevice());
    path.moveTo(x(corners.get(0)), y(corners.get(0)));
    corners.forEach(corner -> path.lineTo(x(corner), y(corner)));
    gc.setBackground(colour(fill));
    gc.fillPath(path);
    path.dispose();
  }

  @Override
  public void box(Box box, double rounding, Colour fill, Colour border, double width) {
    float size = scaled(2 * rounding);
    float left = x(box.corner());
    float top = y(box.corner());
    float right = x(box.end()) - size;
    float bottom = y(box.end()) - size;
    Path path = new Path(gc.getDevice());
    path.addArc(right, top, size, size, 0, 90);
    path.addArc(left, top, size, size, 90, 90);
    path.addArc(left, bottom, size, size, 180, 90);
    path.addArc(right, bottom, size, size, 270, 90);
    path.close();
    gc.setBackground(colour(fill));
    gc.fillPath(path);
    if (width > 0) {
      stroke(path, border, width);
    }
    path.dispose();
  }

  @Override
  public void text(String line, Point centre, Colour colour) {
    if (viewport.scale() >= LEGIBLE) {
      float scale = scaled(fontScale);
      var extent = gc.stringExtent(line);
      Transform moved = new Transform(gc.getDevice(), scale, 0, 0, scale, x(centre), y(centre));
      gc.setTransform(moved);
      gc.setForeground(colour(colour));
      gc.drawString(line, -extent.x / 2, -extent.y / 2, true);
      gc.setTransform(null);
      moved.dispose();
    }
  }

  private void stroke(Path path, Colour colour, double width) {
    gc.setForeground(colour(colour));
    gc.setLineAttributes(new LineAttributes((float) (width * Math.max(0.7, viewport.scale()))));
    gc.drawPath(path);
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
