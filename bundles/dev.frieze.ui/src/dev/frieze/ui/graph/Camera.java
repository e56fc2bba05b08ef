package dev.frieze.ui.graph;

import dev.frieze.diagram.Box;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Viewport;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** Zooms and pans a renderer, by mouse and by key. */
public final class Camera {
  static final double STEP = 1.4;

  private static final double WHEEL_STEP = 1.15;
  private static final double KEY_STEP = 60;

  /** A press that moves less than this is a click. */
  private static final double SLIP = 4;

  /** What is sought out is shown at no less than this scale. */
  private static final double READABLE = 0.8;

  private final Renderer renderer;
  private final Control control;
  private Box bounds = new Box(new Point(0, 0), 1, 1);

  /** Null while the drawing is fitted to the view. */
  private @Nullable Viewport chosen;

  private Point pointer = new Point(0, 0);
  private boolean dragged;

  /** The two callbacks take places in the diagram. */
  Camera(Renderer renderer, Consumer<Point> clicked, Consumer<Point> doubleClicked) {
    this.renderer = renderer;
    control = renderer.control();
    control.addListener(SWT.Resize, event -> look(chosen));
    control.addListener(SWT.KeyDown, this::press);
    control.addListener(SWT.MouseMove, this::drag);
    control.addListener(
        SWT.MouseDown,
        event -> {
          control.forceFocus();
          pointer = at(event);
          dragged = false;
        });
    control.addListener(
        SWT.MouseUp,
        event -> {
          if (event.button == 1 && event.count < 2 && !dragged) {
            clicked.accept(viewport().inDiagram(at(event)));
          }
        });
    control.addListener(
        SWT.MouseDoubleClick, event -> doubleClicked.accept(viewport().inDiagram(at(event))));
    control.addListener(
        SWT.MouseVerticalWheel,
        event -> {
          event.doit = false;
          look(viewport().zoomed(Math.pow(WHEEL_STEP, Math.signum(event.count)), at(event)));
        });
  }

  public Viewport viewport() {
    return chosen == null ? Viewport.fitting(bounds, size()) : chosen;
  }

  /** Keeps the whole drawing in view, until the user zooms or pans. */
  void fit() {
    look(null);
  }

  void zoom(double factor) {
    look(viewport().zoomed(factor, size().times(0.5)));
  }

  /** Takes the bounds of a new drawing. */
  void frame(Box next) {
    bounds = next;
    look(chosen);
  }

  /** Moves only if the box is out of sight, or too small to read. */
  void seek(Box box) {
    Box visible = viewport().inDiagram(new Box(new Point(0, 0), size().x(), size().y()));
    double scale = viewport().scale();
    if (scale < READABLE / 2 || !visible.contains(box.corner()) || !visible.contains(box.end())) {
      look(Viewport.showing(box.centre(), size().times(0.5), Math.max(READABLE, scale)));
    }
  }

  void look(@Nullable Viewport viewport) {
    chosen = viewport;
    renderer.view(viewport());
  }

  private void drag(Event event) {
    if ((event.stateMask & SWT.BUTTON1) != 0 && (dragged || at(event).distance(pointer) > SLIP)) {
      look(viewport().moved(at(event).minus(pointer)));
      pointer = at(event);
      dragged = true;
    }
  }

  private void press(Event event) {
    switch (event.character == 0 ? event.keyCode : event.character) {
      case '+', '=' -> zoom(STEP);
      case '-' -> zoom(1 / STEP);
      case '0' -> fit();
      case SWT.ARROW_LEFT -> look(viewport().moved(new Point(KEY_STEP, 0)));
      case SWT.ARROW_RIGHT -> look(viewport().moved(new Point(-KEY_STEP, 0)));
      case SWT.ARROW_UP -> look(viewport().moved(new Point(0, KEY_STEP)));
      case SWT.ARROW_DOWN -> look(viewport().moved(new Point(0, -KEY_STEP)));
      default -> {}
    }
  }

  private Point size() {
    return new Point(control.getSize().x, control.getSize().y);
  }

  private static Point at(Event event) {
    return new Point(event.x, event.y);
  }
}
