package dev.frieze.ui.transducer;

import dev.frieze.diagram.Diagram;
import org.eclipse.swt.widgets.Control;

/** Draws geometry that is already laid out. All calls come from the UI thread. */
public interface Renderer {
  Control control();

  /** Replaces the drawing, and fits the new one. */
  void show(Diagram diagram);

  /** Keeps the whole drawing in view, until the user zooms or pans. */
  void fit();

  /** Magnifies about the middle of the view. */
  void zoom(double factor);
}
