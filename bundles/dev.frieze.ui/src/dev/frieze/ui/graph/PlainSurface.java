package dev.frieze.ui.graph;

import dev.frieze.diagram.Point;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Transform;

/** SWT's own graphics context. */
record PlainSurface(GC gc) implements Surface {
  PlainSurface {
    gc.setAntialias(SWT.ON);
    gc.setFont(JFaceResources.getTextFont());
  }

  @Override
  public void fill(Path path, Color colour) {
    gc.setBackground(colour);
    gc.fillPath(path);
  }

  @Override
  public void stroke(Path path, Color colour, float width) {
    gc.setForeground(colour);
    gc.setLineAttributes(new LineAttributes(width));
    gc.drawPath(path);
  }

  @Override
  public Point extent(String line) {
    var extent = gc.stringExtent(line);
    return new Point(extent.x, extent.y);
  }

  @Override
  public void text(String line, Point centre, float scale, Color colour) {
    Point corner = centre.minus(extent(line).times(scale / 2));
    Transform moved =
        new Transform(gc.getDevice(), scale, 0, 0, scale, (float) corner.x(), (float) corner.y());
    gc.setTransform(moved);
    gc.setForeground(colour);
    gc.drawString(line, 0, 0, true);
    gc.setTransform(null);
    moved.dispose();
  }
}
