package dev.frieze.ui.graph;

import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Box;
import dev.frieze.diagram.Pen;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Viewport;
import java.util.Iterator;
import java.util.function.Consumer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;

/** An image of a drawing, painted in slices so that the UI thread is never held for long. */
final class Painting {
  private static final long SLICE_NANOSECONDS = 15_000_000;

  private final Image image;
  private final Viewport viewport;
  private final Iterator<Consumer<Pen>> strokes;

  Painting(Artist artist, Viewport viewport, int width, int height) {
    this.viewport = viewport;
    image = new Image(Display.getCurrent(), Math.max(1, width), Math.max(1, height));
    Box visible = viewport.inDiagram(new Box(new Point(0, 0), width, height));
    strokes = artist.strokes(visible, viewport.scale() >= ScreenPen.LEGIBLE).iterator();
    GC gc = new GC(image);
    gc.setBackground(ScreenPen.colour(artist.scheme().paper()));
    gc.fillRectangle(image.getBounds());
    gc.dispose();
  }

  /** As far as it has come. Whoever made the painting disposes of it. */
  Image image() {
    return image;
  }

  /** Paints one slice, and returns whether there is more. */
  boolean advance() {
    long began = System.nanoTime();
    GC gc = new GC(image);
    Pen pen = new ScreenPen(new PlainSurface(gc), viewport);
    while (strokes.hasNext() && System.nanoTime() - began < SLICE_NANOSECONDS) {
      strokes.next().accept(pen);
    }
    gc.dispose();
    return strokes.hasNext();
  }
}
