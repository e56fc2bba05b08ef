package dev.frieze.diagram;

import dev.frieze.diagram.Diagram.Arrow;
import dev.frieze.diagram.Diagram.Label;
import dev.frieze.diagram.Diagram.Node;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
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
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays out a graph, by default from left to right, with ELK's layered algorithm. */
public final class Layout {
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

  private Layout(Graph graph, Direction direction) {
    this.graph = graph;
    Effort.choose(graph, root);
    root.setProperty(LayeredOptions.DIRECTION, direction);
    root.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
    root.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, Arrows.LOOP);
    graph.vertices().forEach(this::add);
    graph.edges().forEach(this::add);
  }

  /**
   * For an export, which may take longer than a view. What is too large for layers goes on the
   * grid.
   *
   * @throws Exhausted at once if the graph is too large for that too, and between two of ELK's
   *     phases if the budget ends
   */
  public static Diagram of(Graph graph, Budget budget) {
    if (!Effort.isDrawable(graph)) {
      throw new Exhausted(
          Verdict.Unknown.BOUND,
          "the graph is too large to draw: it has %d states and %d edges, and the limit is %d in all; export it as DOT instead"
              .formatted(graph.vertices().size(), graph.edges().size(), Effort.MOST_PARTS));
    }
    return Effort.isFeasible(graph)
        ? of(graph, Direction.RIGHT, budget)
        : Arrangement.GRID.of(graph, budget);
  }

  static Diagram of(Graph graph, Direction direction, Budget budget) {
    Layout layout = new Layout(graph, direction);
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
  private void add(Graph.Vertex vertex) {
    if (vertex.start()) {
      ElkNode outside = ElkGraphUtil.createNode(root);
      entries.add(ElkGraphUtil.createSimpleEdge(outside, box(vertex)));
    } else {
      box(vertex);
    }
  }

  private ElkNode box(Graph.Vertex vertex) {
    Point extent = Node.extent(vertex);
    ElkNode box = ElkGraphUtil.createNode(root);
    box.setDimensions(extent.x(), extent.y());
    boxes.add(box);
    return box;
  }

  private void add(Graph.Edge edge) {
    ElkEdge route = ElkGraphUtil.createSimpleEdge(boxes.get(edge.from()), boxes.get(edge.to()));
    edges.add(route);
    if (!edge.labels().isEmpty()) {
      Label text = Label.around(new Point(0, 0), Lettering.lines(edge.labels()));
      ElkLabel label = ElkGraphUtil.createLabel(String.join("\n", text.lines()), route);
      label.setDimensions(text.box().width(), text.box().height());
      // On its edge, a label cannot be taken for a neighbour's; but it would hide a loop.
      label.setProperty(LayeredOptions.EDGE_LABELS_INLINE, !route.isSelfloop());
    }
  }

  private Diagram diagram() {
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < boxes.size(); i++) {
      nodes.add(new Node(graph.vertices().get(i), bounds(boxes.get(i))));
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
    return new Diagram(graph, bounds(root), nodes, arrows, labels, List.of());
  }

  private static List<Point> route(ElkEdge edge) {
    return ElkUtil.createVectorChain(edge.getSections().get(0)).stream()
        .map(bend -> new Point(bend.x, bend.y))
        .toList();
  }

  private static Label label(ElkEdge edge) {
    if (edge.getLabels().isEmpty()) {
      return Label.around(route(edge).get(0), List.of());
    }
    ElkLabel label = edge.getLabels().get(0);
    return new Label(label.getText().lines().toList(), bounds(label));
  }

  private static Box bounds(ElkShape shape) {
    return new Box(new Point(shape.getX(), shape.getY()), shape.getWidth(), shape.getHeight());
  }
}
