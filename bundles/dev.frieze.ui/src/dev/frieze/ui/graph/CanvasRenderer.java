package dev.frieze.ui.graph;

import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Box;
import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Pen;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Viewport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** Paints on a plain canvas. */
final class CanvasRenderer implements Renderer {
  private final Canvas canvas;
  private final Easel easel;
  private @Nullable Artist artist;
  private Viewport viewport = new Viewport(1, new Point(0, 0));

  CanvasRenderer(Composite parent) {
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
    easel = new Easel(canvas);
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
  }

  private void paint(GC gc) {
    if (artist == null) {
      return;
    }
    Box visible =
        viewport.inDiagram(new Box(new Point(0, 0), canvas.getSize().x, canvas.getSize().y));
    Diagram diagram = artist.diagram();
    if (diagram.nodesIn(visible).count() + diagram.arrowsIn(visible).count() > Easel.CROWD) {
      gc.drawImage(easel.image(artist, viewport), 0, 0);
    } else {
      gc.setBackground(ScreenPen.colour(artist.scheme().paper()));
      gc.fillRectangle(canvas.getClientArea());
      Pen pen = new ScreenPen(new PlainSurface(gc), viewport);
      artist
          .strokes(visible, viewport.scale() >= ScreenPen.LEGIBLE)
          .forEach(stroke -> stroke.accept(pen));
    }
  }

  @Override
  public Control control() {
    return canvas;
  }

  @Override
  public void show(Artist next) {
    artist = next;
    view(viewport);
  }

  @Override
  public void view(Viewport next) {
    viewport = next;
    easel.discard();
    canvas.redraw();
  }
}
