package dev.frieze.ui.graph;

import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Viewport;
import org.eclipse.swt.SWT;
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
    canvas.addListener(
        SWT.Paint,
        event -> {
          if (artist != null) {
            event.gc.drawImage(easel.image(artist, viewport), 0, 0);
          }
        });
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
