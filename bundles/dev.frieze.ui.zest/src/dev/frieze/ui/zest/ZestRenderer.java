package dev.frieze.ui.zest;

import static java.util.Objects.requireNonNull;

import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Box;
import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Graph.Edge;
import dev.frieze.diagram.Pen;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Viewport;
import dev.frieze.ui.graph.Easel;
import dev.frieze.ui.graph.Renderer;
import dev.frieze.ui.graph.ScreenPen;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.SWTEventDispatcher;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.MouseEvent;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.zest.core.widgets.CGraphNode;
import org.eclipse.zest.core.widgets.Graph;
import org.eclipse.zest.core.widgets.GraphNode;
import org.eclipse.zest.core.widgets.ZestStyles;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a Zest node for each vertex in sight and a connection for each edge, at their places on the
 * screen. Zest paints all its figures at one go, so a crowd of them gives way to an {@link Easel}.
 */
final class ZestRenderer implements Renderer {

  private final Graph graph;
  private final Easel easel;

  /** Above the connections: their labels, and the lines that join no two nodes. */
  private final IFigure overlay = new PaintedFigure(this::paintOverlay);

  private final Map<Integer, GraphNode> nodes = new HashMap<>();
  private final Map<Integer, RoutedConnection> connections = new HashMap<>();
  private @Nullable Artist artist;
  private Viewport viewport = new Viewport(1, new Point(0, 0));
  private boolean crowded;

  ZestRenderer(Composite parent) {
    graph = new Graph(parent, SWT.NONE);
    graph.setGraphStyle(ZestStyles.GESTURES_DISABLED);
    graph.setScrollBarVisibility(FigureCanvas.NEVER);
    graph.getLightweightSystem().setEventDispatcher(new Deaf());
    graph.getRootLayer().add(overlay);
    easel = new Easel(graph);
  }

  @Override
  public Control control() {
    return graph;
  }

  @Override
  public void show(Artist next) {
    if (artist == null || !artist.diagram().equals(next.diagram())) {
      keep(Set.of(), Set.of());
    }
    artist = next;
    graph.setBackground(ScreenPen.colour(next.scheme().paper()));
    view(viewport);
  }

  @Override
  public void view(Viewport next) {
    viewport = next;
    easel.discard();
    if (artist != null) {
      populate(artist.diagram());
    }
    graph.redraw();
  }

  private void populate(Diagram diagram) {
    List<Edge> all = diagram.graph().edges();
    Set<Integer> edges = new HashSet<>();
    Set<Integer> vertices = new HashSet<>();
    diagram.nodesIn(visible()).limit(Easel.CROWD + 1).forEach(vertices::add);
    diagram
        .arrowsIn(visible())
        .filter(i -> i < all.size())
        .limit(Easel.CROWD + 1)
        .forEach(edges::add);
    edges.forEach(i -> vertices.addAll(List.of(all.get(i).from(), all.get(i).to())));
    crowded = vertices.size() + edges.size() > Easel.CROWD;
    if (crowded) {
      vertices.clear();
      edges.clear();
    }
    keep(vertices, edges);
    for (int vertex : vertices) {
      Rectangle area = onScreen(diagram.nodes().get(vertex).box());
      node(vertex).setLocation(area.x, area.y);
      node(vertex).setSize(area.width, area.height);
    }
    for (int edge : edges) {
      connection(edge, all.get(edge)).cover(onScreen(diagram.arrows().get(edge).box()));
    }
    graph.getRootLayer().setConstraint(overlay, canvas());
  }

  /** Disposes of all other items. */
  private void keep(Set<Integer> vertices, Set<Integer> edges) {
    List.copyOf(connections.keySet()).stream()
        .filter(edge -> !edges.contains(edge))
        .forEach(edge -> requireNonNull(connections.remove(edge)).dispose());
    List.copyOf(nodes.keySet()).stream()
        .filter(vertex -> !vertices.contains(vertex))
        .forEach(vertex -> requireNonNull(nodes.remove(vertex)).dispose());
  }

  private GraphNode node(int vertex) {
    return nodes.computeIfAbsent(
        vertex,
        index ->
            new CGraphNode(
                graph, SWT.NONE, new PaintedFigure(on -> artist().node(pen(on), index))));
  }

  private RoutedConnection connection(int edge, Edge ends) {
    return connections.computeIfAbsent(
        edge,
        index ->
            new RoutedConnection(
                graph, node(ends.from()), node(ends.to()), on -> artist().arrow(pen(on), index)));
  }

  private void paintOverlay(Graphics graphics) {
    if (artist == null) {
      return;
    }
    if (crowded) {
      graphics.drawImage(easel.image(artist, viewport), 0, 0);
      return;
    }
    Pen pen = pen(graphics);
    Diagram diagram = artist.diagram();
    artist.dividers(pen);
    IntStream.range(diagram.graph().edges().size(), diagram.arrows().size())
        .forEach(entry -> artist().arrow(pen, entry));
    diagram.labelsIn(visible()).forEach(label -> artist().label(pen, label));
  }

  private Artist artist() {
    return requireNonNull(artist);
  }

  private Pen pen(Graphics graphics) {
    return new ScreenPen(new FigureSurface(graphics), viewport);
  }

  private Box visible() {
    Box screen = new Box(new Point(0, 0), canvas().width, canvas().height);
    return viewport.inDiagram(screen).grown(Artist.HALO);
  }

  /** Cut to the canvas, since a figure beyond it would make Zest scroll. */
  private Rectangle onScreen(Box box) {
    Box whole = box.grown(Artist.HALO + 2 / viewport.scale());
    Point corner = viewport.onScreen(whole.corner());
    Point extent = whole.extent().times(viewport.scale());
    return new Rectangle((int) corner.x(), (int) corner.y(), (int) extent.x(), (int) extent.y())
        .intersect(canvas());
  }

  private Rectangle canvas() {
    return new Rectangle(0, 0, graph.getSize().x, graph.getSize().y);
  }

  /** Selection belongs to the view, and a node that Zest dragged would leave its arrows behind. */
  private static final class Deaf extends SWTEventDispatcher {
    @Override
    public void dispatchMousePressed(MouseEvent event) {}

    @Override
    public void dispatchMouseDoubleClicked(MouseEvent event) {}
  }
}
