package dev.frieze.ui.graph;

import dev.frieze.diagram.Box;
import dev.frieze.diagram.Pen;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Scheme;
import dev.frieze.diagram.Viewport;
import dev.frieze.ui.editing.Palette;
import dev.frieze.ui.parts.Themes;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A canvas for a small figure that has no graph, such as a plot. It is painted to fit. */
public final class Sketch {
  /** Paints within a box. */
  @FunctionalInterface
  public interface Figure {
    void paint(Pen pen, Box room, Scheme scheme);
  }

  private final Canvas canvas;
  private Figure figure = (pen, room, scheme) -> {};

  public Sketch(Composite parent) {
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    Palette.onChange(canvas, canvas::redraw);
  }

  public Control control() {
    return canvas;
  }

  public void show(Figure next) {
    figure = next;
    canvas.redraw();
  }

  private void paint(GC gc) {
    Scheme scheme = Themes.scheme();
    Point origin = new Point(0, 0);
    gc.setBackground(ScreenPen.colour(scheme.paper()));
    gc.fillRectangle(canvas.getClientArea());
    figure.paint(
        new ScreenPen(new PlainSurface(gc), new Viewport(1, origin)),
        new Box(origin, canvas.getSize().x, canvas.getSize().y),
        scheme);
  }
}
