package dev.frieze.ui.graph;

import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Viewport;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Paints geometry that is already laid out. All calls come from the UI thread. */
public interface Renderer {
  /** What the extension point {@code dev.frieze.ui.renderers} takes. */
  @FunctionalInterface
  interface Factory {
    Renderer create(Composite parent);
  }

  /** The view listens to its mouse and its keys. */
  Control control();

  /** Replaces the drawing. Where only the colours change, the diagram is the same object. */
  void show(Artist artist);

  void view(Viewport viewport);
}
