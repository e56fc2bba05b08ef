package dev.frieze.ui.transducer;

import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Point;
import dev.frieze.ui.editing.Palette;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** Draws on a plain canvas. The wheel zooms, a drag pans, and a double click fits. */
final class CanvasRenderer implements Renderer {
  private static final double WHEEL_STEP = 1.15;

  private final Canvas canvas;
  private @Nullable Diagram diagram;

  /** Null while the drawing is fitted to the canvas. */
  private @Nullable Viewport chosen;

  private Point pointer = new Point(0, 0);

  CanvasRenderer(Composite parent) {
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
    canvas.setCursor(canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZEALL));
    canvas.addListener(SWT.Paint, this::paint);
    canvas.addListener(SWT.MouseDown, event -> pointer = at(event));
    canvas.addListener(SWT.MouseMove, this::drag);
    canvas.addListener(SWT.MouseDoubleClick, event -> fit());
    canvas.addListener(
        SWT.MouseVerticalWheel,
        event ->
            look(viewport().zoomed(Math.pow(WHEEL_STEP, Math.signum(event.count)), at(event))));
    Palette.onChange(canvas, canvas::redraw);
  }

  @Override
  public Control control() {
    return canvas;
  }

  @Override
  public void show(Diagram next) {
    diagram = next;
    fit();
  }

  @Override
  public void fit() {
    look(null);
  }

  @Override
  public void zoom(double factor) {
    look(viewport().zoomed(factor, size().times(0.5)));
  }

  private void drag(Event event) {
    if ((event.stateMask & SWT.BUTTON1) != 0) {
      look(viewport().moved(at(event).minus(pointer)));
      pointer = at(event);
    }
  }

  private void look(@Nullable Viewport viewport) {
    chosen = viewport;
    canvas.redraw();
  }

  private Viewport viewport() {
    if (chosen != null) {
      return chosen;
    }
    return Viewport.fitting(
        diagram == null ? size() : new Point(diagram.width(), diagram.height()), size());
  }

  private void paint(Event event) {
    if (diagram != null) {
      new Painting(event.gc, viewport()).paint(diagram);
    }
  }

  private Point size() {
    return new Point(canvas.getSize().x, canvas.getSize().y);
  }

  private static Point at(Event event) {
    return new Point(event.x, event.y);
  }
}
