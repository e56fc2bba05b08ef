package dev.frieze.ui.graph;

import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Viewport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** Keeps the image of a drawing for a canvas. A large drawing fills in between other events. */
public final class Easel {
  /** Up to so many vertices and edges are painted at one go, with no need of an easel. */
  public static final int CROWD = 300;

  private final Control canvas;
  private @Nullable Painting painting;

  public Easel(Control canvas) {
    this.canvas = canvas;
    canvas.addListener(SWT.Resize, event -> discard());
    canvas.addListener(SWT.Dispose, event -> discard());
  }

  /** To call whenever the artist or the viewport changes. */
  public void discard() {
    if (painting != null) {
      painting.image().dispose();
      painting = null;
    }
  }

  /** What there is so far. The canvas is redrawn as more is added. */
  public Image image(Artist artist, Viewport viewport) {
    if (painting != null) {
      return painting.image();
    }
    Painting fresh = new Painting(artist, viewport, canvas.getSize().x, canvas.getSize().y);
    painting = fresh;
    advance(fresh);
    return fresh.image();
  }

  private void advance(Painting begun) {
    if (begun.advance()) {
      canvas
          .getDisplay()
          .asyncExec(
              () -> {
                if (begun.equals(painting)) {
                  advance(begun);
                  canvas.redraw();
                }
              });
    }
  }
}
