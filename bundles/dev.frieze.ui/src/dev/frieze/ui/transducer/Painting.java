package dev.frieze.ui.transducer;

import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Point;
import dev.frieze.ui.editing.Palette;
import java.util.function.Consumer;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;

/** One painting of a diagram. */
final class Painting {
  /** Below this scale text cannot be read, and setting it would only slow a large drawing. */
  private static final double LEGIBLE = 0.25;

  private static final String SAMPLE = "0123456789";

  private enum Colour {
    PAPER,
    INK,
    ARROW,
    STATE
  }

  private final GC gc;
  private final Viewport viewport;
  private final Rectangle visible;

  /** Brings the editor's font, whatever its size, to the width that the layout left room for. */
  private final double fontScale;

  Painting(GC gc, Viewport viewport) {
    this.gc = gc;
    this.viewport = viewport;
    this.visible = gc.getClipping();
    gc.setAntialias(SWT.ON);
    gc.setFont(JFaceResources.getTextFont());
    this.fontScale = SAMPLE.length() * Diagram.COLUMN_WIDTH / gc.stringExtent(SAMPLE).x;
  }

  void paint(Diagram diagram) {
    use(Colour.ARROW, Colour.PAPER);
    gc.fillRectangle(visible);
    gc.setLineAttributes(new LineAttributes((float) Math.max(1, viewport.scale())));
    use(Colour.ARROW, Colour.ARROW);
    diagram.arrows().forEach(this::arrow);
    use(Colour.INK, Colour.PAPER);
    diagram.labels().forEach(this::label);
    use(Colour.INK, Colour.STATE);
    diagram.nodes().forEach(this::node);
  }

  private void use(Colour line, Colour fill) {
    gc.setForeground(Palette.colour(line));
    gc.setBackground(Palette.colour(fill));
  }

  private void arrow(Diagram.Arrow arrow) {
    shape(
        path -> {
          path.moveTo(x(arrow.start()), y(arrow.start()));
          for (Diagram.Curve c : arrow.curves()) {
            path.cubicTo(
                x(c.first()), y(c.first()), x(c.second()), y(c.second()), x(c.end()), y(c.end()));
          }
          gc.drawPath(path);
        });
    shape(
        path -> {
          path.moveTo(x(arrow.head().get(0)), y(arrow.head().get(0)));
          arrow.head().forEach(corner -> path.lineTo(x(corner), y(corner)));
          gc.fillPath(path);
        });
  }

  private void label(Diagram.Label label) {
    if (viewport.scale() >= LEGIBLE && isVisible(label.corner(), label.width(), label.height())) {
      Point corner = label.corner();
      shape(
          path -> {
            path.addRectangle(x(corner), y(corner), scaled(label.width()), scaled(label.height()));
            gc.fillPath(path);
          });
      for (int i = 0; i < label.lines().size(); i++) {
        text(label.lines().get(i), label.centreOf(i));
      }
    }
  }

  private void node(Diagram.Node node) {
    if (!isVisible(corner(node, node.radius()), 2 * node.radius(), 2 * node.radius())) {
      return;
    }
    for (double radius : node.rings()) {
      Point corner = corner(node, radius);
      shape(
          path -> {
            path.addArc(x(corner), y(corner), scaled(2 * radius), scaled(2 * radius), 0, 360);
            gc.fillPath(path);
            gc.drawPath(path);
          });
    }
    if (viewport.scale() >= LEGIBLE) {
      text(node.state().name(), node.centre());
    }
  }

  private void text(String text, Point centre) {
    float scale = scaled(fontScale);
    var extent = gc.stringExtent(text);
    Transform transform = new Transform(gc.getDevice(), scale, 0, 0, scale, x(centre), y(centre));
    gc.setTransform(transform);
    gc.drawString(text, -extent.x / 2, -extent.y / 2, true);
    gc.setTransform(null);
    transform.dispose();
  }

  private void shape(Consumer<Path> drawing) {
    Path path = new Path(gc.getDevice());
    drawing.accept(path);
    path.dispose();
  }

  private boolean isVisible(Point corner, double width, double height) {
    return visible.intersects(
        (int) x(corner) - 1,
        (int) y(corner) - 1,
        (int) scaled(width) + 3,
        (int) scaled(height) + 3);
  }

  private static Point corner(Diagram.Node node, double radius) {
    return node.centre().minus(new Point(radius, radius));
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
