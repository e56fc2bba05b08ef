package dev.frieze.diagram;

import dev.frieze.diagram.Diagram.Arrow;
import dev.frieze.diagram.Diagram.Label;
import dev.frieze.diagram.Diagram.Node;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays out a graph from left to right with ELK's layered algorithm. */
public final class Layout {
  private static final double RADIUS = 22;
  private static final double LABEL_PADDING = 4;

  static {
    // Under OSGi, ELK's service loader does not see the algorithm's bundle.
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  private final Graph graph;
  private final ElkNode root = ElkGraphUtil.createGraph();
  private final List<ElkNode> boxes = new ArrayList<>();
  private final List<ElkEdge> edges = new ArrayList<>();
  private final List<ElkEdge> entries = new ArrayList<>();

  private Layout(Graph graph) {
    this.graph = graph;
    Effort.choose(graph, root);
    root.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
    root.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
    root.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, Arrows.LOOP);
    graph.states().forEach(this::add);
    graph.edges().forEach(this::add);
  }

  /** Throws {@link Exhausted}, at once, if the graph is too large to draw. */
  public static Diagram of(Graph graph) {
    return of(graph, Budget.ofMachine());
  }

  /** Also stops, between two of ELK's phases, when the budget ends. */
  public static Diagram of(Graph graph, Budget budget) {
    Layout layout = new Layout(graph);
    new LayeredLayoutProvider()
        .layout(
            layout.root,
            new BasicProgressMonitor() {
              @Override
              public boolean isCanceled() {
                budget.check();
                return false;
              }
            });
    return layout.diagram();
  }

  /** The arrow into a start state comes from a node without size, so that ELK makes room for it. */
  private void add(Graph.State state) {
    if (state.start()) {
      ElkNode outside = ElkGraphUtil.createNode(root);
      entries.add(ElkGraphUtil.createSimpleEdge(outside, box(state)));
    } else {
      box(state);
    }
  }

  private ElkNode box(Graph.State state) {
    double side = Math.max(2 * RADIUS, Lettering.width(state.name()) + RADIUS / 2);
    ElkNode box = ElkGraphUtil.createNode(root);
    box.setDimensions(side, side);
    boxes.add(box);
    return box;
  }

  private void add(Graph.Edge edge) {
    ElkEdge route = ElkGraphUtil.createSimpleEdge(boxes.get(edge.from()), boxes.get(edge.to()));
    List<String> lines = Lettering.lines(edge.labels());
    ElkLabel label = ElkGraphUtil.createLabel(String.join("\n", lines), route);
    label.setDimensions(
        lines.stream().mapToDouble(Lettering::width).max().orElseThrow() + LABEL_PADDING,
        lines.size() * Diagram.LINE_HEIGHT);
    // On its edge, a label cannot be taken for a neighbour's; but it would hide a loop.
    label.setProperty(LayeredOptions.EDGE_LABELS_INLINE, !route.isSelfloop());
    edges.add(route);
  }

  private Diagram diagram() {
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < boxes.size(); i++) {
      ElkNode box = boxes.get(i);
      double radius = box.getWidth() / 2;
      Point centre = new Point(box.getX() + radius, box.getY() + radius);
      nodes.add(new Node(graph.states().get(i), centre, radius));
    }
    List<Arrow> arrows = new ArrayList<>();
    for (int i = 0; i < edges.size(); i++) {
      Graph.Edge edge = graph.edges().get(i);
      arrows.add(Arrows.between(nodes.get(edge.from()), route(edges.get(i)), nodes.get(edge.to())));
    }
    for (ElkEdge entry : entries) {
      arrows.add(Arrows.into(route(entry), nodes.get(boxes.indexOf(entry.getTargets().get(0)))));
    }
    List<Label> labels = edges.stream().map(Layout::label).toList();
    return new Diagram(graph, root.getWidth(), root.getHeight(), nodes, arrows, labels);
  }

  private static List<Point> route(ElkEdge edge) {
    return ElkUtil.createVectorChain(edge.getSections().get(0)).stream()
        .map(bend -> new Point(bend.x, bend.y))
        .toList();
  }

  private static Label label(ElkEdge edge) {
    ElkLabel label = edge.getLabels().get(0);
    return new Label(
        label.getText().lines().toList(),
        new Point(label.getX(), label.getY()),
        label.getWidth(),
        label.getHeight());
  }
}
