package dev.frieze.ui.graph;

import dev.frieze.diagram.Point;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Path;

/** The few calls of a graphics context that a {@link ScreenPen} needs, in pixels. */
public interface Surface {
  void fill(Path path, Color colour);

  void stroke(Path path, Color colour, float width);

  /** The width and the height of a line in the editor's font. */
  Point extent(String line);

  /** Sets a line in the editor's font, magnified about its middle. */
  void text(String line, Point centre, float scale, Color colour);
}
