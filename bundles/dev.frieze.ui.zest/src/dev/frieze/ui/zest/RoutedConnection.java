package dev.frieze.ui.zest;

import java.util.function.Consumer;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.PolylineConnection;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.zest.core.widgets.Graph;
import org.eclipse.zest.core.widgets.GraphConnection;
import org.eclipse.zest.core.widgets.GraphNode;

/** A connection that follows the diagram's curves, rather than a route of Zest's. */
final class RoutedConnection extends GraphConnection {
  RoutedConnection(Graph graph, GraphNode from, GraphNode to, Consumer<Graphics> painter) {
    super(graph, SWT.NONE, from, to);
    ((Route) getConnectionFigure()).painter = painter;
  }

  /** Says where it paints. */
  void cover(Rectangle area) {
    getConnectionFigure()
        .setPoints(new PointList(new int[] {area.x, area.y, area.right(), area.bottom()}));
  }

  /** Zest calls this from the constructor, before there is a painter. */
  @Override
  protected PolylineConnection createFigure() {
    return new Route();
  }

  /** It has no anchors, so nothing routes it. */
  private static final class Route extends PolylineConnection {
    private Consumer<Graphics> painter = graphics -> {};

    @Override
    public void paintFigure(Graphics graphics) {
      painter.accept(graphics);
    }
  }
}
