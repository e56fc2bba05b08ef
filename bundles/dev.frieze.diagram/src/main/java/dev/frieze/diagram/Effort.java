package dev.frieze.diagram;

import java.util.Comparator;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.GreedySwitchType;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.LayeringStrategy;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.graph.ElkNode;

/** Chooses ELK's algorithms by the size of a graph, since the best take seconds on 200 edges. */
final class Effort {
  /** Vertices and edges together, in any drawing. */
  static final int MOST_PARTS = 20_000;

  private static final int POLISHED_EDGES = 80;
  private static final int THOROUGH_EDGES = 300;
  private static final int QUICK_EDGES = 1000;
  private static final int MAX_STATES = 2000;
  private static final int MAX_EDGES = 5000;
  private static final int MAX_SPAN = 40_000;

  private Effort() {}

  static void choose(Graph graph, ElkNode root) {
    int edges = graph.edges().size();

    if (edges <= POLISHED_EDGES) {
      root.setProperty(
          LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
    }
    if (edges <= THOROUGH_EDGES) {
      root.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
    } else {
      root.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.MODEL_ORDER);
      root.setProperty(LayeredOptions.LAYERING_STRATEGY, LayeringStrategy.LONGEST_PATH_SOURCE);
      root.setProperty(LayeredOptions.THOROUGHNESS, 1);
      root.setProperty(
          LayeredOptions.CROSSING_MINIMIZATION_GREEDY_SWITCH_TYPE, GreedySwitchType.OFF);
    }
  }

  static boolean isDrawable(Graph graph) {
    return graph.vertices().size() + graph.edges().size() <= MOST_PARTS;
  }

  /** Whether the cheapest algorithms end within seconds. */
  static boolean isFeasible(Graph graph) {
    return graph.vertices().size() <= MAX_STATES
        && graph.edges().size() <= MAX_EDGES
        && span(graph) <= MAX_SPAN;
  }

  /** Whether a layout is quick enough to wait for in a view. */
  static boolean isQuick(Graph graph) {
    return graph.vertices().size() <= QUICK_EDGES
        && graph.edges().size() <= QUICK_EDGES
        && span(graph) <= MAX_SPAN / 4;
  }

  /** What the cheapest layering costs: ELK adds nodes wherever an edge crosses a layer. */
  private static int span(Graph graph) {
    int[] layers = new int[graph.vertices().size()];
    graph.edges().stream()
        .filter(edge -> edge.from() != edge.to())
        .sorted(Comparator.comparingInt(Effort::earlier))
        .forEachOrdered(
            edge -> layers[later(edge)] = Math.max(layers[later(edge)], layers[earlier(edge)] + 1));
    return graph.edges().stream()
        .mapToInt(edge -> layers[later(edge)] - layers[earlier(edge)])
        .sum();
  }

  private static int earlier(Graph.Edge edge) {
    return Math.min(edge.from(), edge.to());
  }

  private static int later(Graph.Edge edge) {
    return Math.max(edge.from(), edge.to());
  }
}
