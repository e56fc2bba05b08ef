package dev.frieze.diagram;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes a graph of any size in the language of Graphviz. */
public final class Dot {
  private Dot() {}

  public static String of(Graph graph) {
    StringBuilder dot = new StringBuilder("digraph {\n");
    dot.append("  label=" + quoted(List.of(Lettering.visible(graph.title()))) + ";\n");
    dot.append("  labelloc=t;\n  rankdir=LR;\n  node [shape=circle];\n");
    for (int i = 0; i < graph.states().size(); i++) {
      Graph.State state = graph.states().get(i);
      dot.append("  " + i + " [label=" + quoted(List.of(Lettering.visible(state.name()))));
      dot.append(state.accepting() ? ", shape=doublecircle];\n" : "];\n");
      if (state.start()) {
        dot.append("  start" + i + " [shape=point, style=invis];\n");
        dot.append("  start" + i + " -> " + i + ";\n");
      }
    }
    for (Graph.Edge edge : graph.edges()) {
      dot.append("  " + edge.from() + " -> " + edge.to());
      dot.append(" [label=" + quoted(Lettering.lines(edge.labels())) + "];\n");
    }
    return dot.append("}\n").toString();
  }

  /** Graphviz reads backslash escapes and HTML entities even within quotes. */
  private static String quoted(List<String> lines) {
    return lines.stream()
        .map(line -> line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"))
        .collect(joining("\\n", "\"", "\""));
  }
}
