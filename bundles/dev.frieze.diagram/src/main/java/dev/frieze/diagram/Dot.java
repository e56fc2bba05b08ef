package dev.frieze.diagram;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes a graph of any size in the language of Graphviz. */
public final class Dot {
  private Dot() {}

  public static String of(Graph graph, Look look) {
    StringBuilder dot = new StringBuilder("digraph {\n");
    dot.append("  label=" + quoted(List.of(Lettering.visible(graph.title()))) + ";\n");
    dot.append("  labelloc=t;\n  rankdir=LR;\n  node [shape=circle];\n");
    for (int i = 0; i < graph.vertices().size(); i++) {
      Graph.Vertex vertex = graph.vertices().get(i);
      Tint tint = look.vertices().get(i);
      dot.append("  " + i + " [label=" + quoted(Lettering.lines(vertex)) + shape(vertex));
      if (tint != null) {
        dot.append(", style=filled, fillcolor=\"" + Scheme.PRINT.fill(tint).hex() + "\"");
      }
      dot.append("];\n");
      if (vertex.start()) {
        dot.append("  start" + i + " [shape=point, style=invis];\n");
        dot.append("  start" + i + " -> " + i + ";\n");
      }
    }
    for (int i = 0; i < graph.edges().size(); i++) {
      Graph.Edge edge = graph.edges().get(i);
      Tint tint = look.edges().get(i);
      dot.append("  " + edge.from() + " -> " + edge.to());
      dot.append(" [label=" + quoted(Lettering.lines(edge.labels())));
      dot.append(tint == null ? "];\n" : ", color=\"" + tint.colour().hex() + "\"];\n");
    }
    return dot.append("}\n").toString();
  }

  private static String shape(Graph.Vertex vertex) {
    return switch (vertex.shape()) {
      case CIRCLE -> "";
      case DOUBLE_CIRCLE -> ", shape=doublecircle";
      case BOX -> ", shape=box";
      case PILL -> ", shape=ellipse";
    };
  }

  /** Graphviz reads backslash escapes and HTML entities even within quotes. */
  private static String quoted(List<String> lines) {
    return lines.stream()
        .map(line -> line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"))
        .collect(joining("\\n", "\"", "\""));
  }
}
