package dev.frieze.ui.zest;

import java.util.function.Consumer;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;

/** A figure that leaves its painting to another. */
final class PaintedFigure extends Figure {
  private final Consumer<Graphics> painter;

  PaintedFigure(Consumer<Graphics> painter) {
    this.painter = painter;
  }

  @Override
  protected void paintFigure(Graphics graphics) {
    painter.accept(graphics);
  }
}
