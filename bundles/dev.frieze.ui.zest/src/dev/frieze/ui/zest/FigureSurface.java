package dev.frieze.ui.zest;

import dev.frieze.diagram.Point;
import dev.frieze.ui.graph.Surface;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Path;

/** Draw2d's graphics context. */
record FigureSurface(Graphics graphics) implements Surface {
  FigureSurface {
    graphics.setAntialias(SWT.ON);
    graphics.setFont(JFaceResources.getTextFont());
  }

  @Override
  public void fill(Path path, Color colour) {
    graphics.setBackgroundColor(colour);
    graphics.fillPath(path);
  }

  @Override
  public void stroke(Path path, Color colour, float width) {
    graphics.setForegroundColor(colour);
    graphics.setLineWidthFloat(width);
    graphics.drawPath(path);
  }

  @Override
  public Point extent(String line) {
    var extent = FigureUtilities.getStringExtents(line, JFaceResources.getTextFont());
    return new Point(extent.width, extent.height);
  }

  @Override
  public void text(String line, Point centre, float scale, Color colour) {
    Point corner = centre.minus(extent(line).times(scale / 2));
    graphics.pushState();
    graphics.translate((float) corner.x(), (float) corner.y());
    graphics.scale(scale);
    graphics.setForegroundColor(colour);
    graphics.drawString(line, 0, 0);
    graphics.popState();
  }
}
