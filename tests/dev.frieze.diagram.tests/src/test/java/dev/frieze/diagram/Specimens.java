package dev.frieze.diagram;

import dev.frieze.automata.AutomatonBuilder;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Graphs to draw. */
final class Specimens {
  private Specimens() {}

  /** A state holds the letter carried and the letter first written. */
  static Graph rotation(String... letters) {
    int size = letters.length;
    AutomatonBuilder builder = new AutomatonBuilder(Budget.ofMachine());
    builder.start(builder.state());
    IntStream.range(0, size * size).forEach(i -> builder.state());
    for (int carried = 0; carried < size; carried++) {
      builder.accept(1 + carried * size + carried);
      for (int first = 0; first < size; first++) {
        int state = 1 + carried * size + first;
        builder.edge(0, Pairs.of(carried, first), state);
        for (int read = 0; read < size; read++) {
          builder.edge(state, Pairs.of(read, carried), 1 + read * size + first);
        }
      }
    }
    return Graph.of("rotation", new Transducer(builder.build()), new Alphabet(List.of(letters)));
  }

  /** States, of which the first is the start, with the given edges. */
  static Graph of(int states, List<Graph.Edge> edges) {
    return new Graph(
        "specimen",
        IntStream.range(0, states)
            .mapToObj(i -> new Graph.Vertex("q" + i, Graph.Shape.DOUBLE_CIRCLE, i == 0))
            .toList(),
        edges);
  }

  /** Each vertex is reached from an earlier one, and has one more edge to anywhere. */
  static Graph random(int states, Random random) {
    Set<Graph.Edge> edges = new LinkedHashSet<>();
    for (int i = 1; i < states; i++) {
      edges.add(edge(random.nextInt(i), i));
      edges.add(edge(i, random.nextInt(states)));
    }
    return of(states, List.copyOf(edges));
  }

  static Diagram laidOut(Graph graph) {
    return Layout.of(graph, Budget.ofMachine());
  }

  static Graph.Edge edge(int from, int to) {
    return new Graph.Edge(from, to, List.of("a/b"));
  }

  /** One state with a loop, where the text is both title and label. */
  static Graph saying(String text) {
    return new Graph(
        text,
        List.of(new Graph.Vertex("q0", Graph.Shape.DOUBLE_CIRCLE, true)),
        List.of(new Graph.Edge(0, 0, List.of(text))));
  }
}
