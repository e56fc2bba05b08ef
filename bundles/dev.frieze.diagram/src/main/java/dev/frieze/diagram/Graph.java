package dev.frieze.diagram;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Labels;
import dev.frieze.model.Pattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** What a drawing shows. It has at most one edge from any vertex to any other. */
public record Graph(String title, List<Vertex> vertices, List<Edge> edges) {
  public Graph {
    vertices = List.copyOf(vertices);
    edges = List.copyOf(edges);
  }

  /** The outline of a vertex. The name in a box or a pill breaks into lines at its commas. */
  public enum Shape {
    CIRCLE,
    /** An accepting state. */
    DOUBLE_CIRCLE,
    BOX,
    PILL
  }

  /**
   * A state, a process, or whatever else the graph is about.
   *
   * @param start whether an arrow from nowhere points at it
   */
  public record Vertex(String name, Shape shape, boolean start) {}

  /** All moves between two vertices, which are given by their indices. It may have no label. */
  public record Edge(int from, int to, List<String> labels) {
    public Edge {
      labels = List.copyOf(labels);
    }
  }

  public static Graph of(String title, Automaton words, Alphabet alphabet) {
    return of(title, words, letters -> List.of(Labels.ofLetters(letters, alphabet)));
  }

  public static Graph of(String title, Transducer transducer, Alphabet alphabet) {
    return of(title, transducer.pairs(), pairs -> Labels.ofPairs(pairs, alphabet));
  }

  public static Graph of(String title, Pattern.Stacked pattern, Alphabet alphabet) {
    return of(
        title, pattern.pushdown().control(), moves -> Labels.ofMoves(moves, pattern, alphabet));
  }

  private static Graph of(
      String title, Automaton automaton, Function<List<Integer>, List<String>> spelling) {
    BitSet starts = new BitSet();
    Arrays.stream(automaton.starts()).forEach(starts::set);
    List<Vertex> states = new ArrayList<>();
    List<Edge> edges = new ArrayList<>();
    for (int state = 0; state < automaton.states(); state++) {
      int from = state;
      Shape shape = automaton.accepts(from) ? Shape.DOUBLE_CIRCLE : Shape.CIRCLE;
      states.add(new Vertex("q" + from, shape, starts.get(from)));
      Map<Integer, List<Integer>> symbols = new TreeMap<>();
      automaton.forEachEdge(
          from, (symbol, to) -> symbols.computeIfAbsent(to, key -> new ArrayList<>()).add(symbol));
      symbols.forEach((to, merged) -> edges.add(new Edge(from, to, spelling.apply(merged))));
    }
    return new Graph(title, states, edges);
  }
}
