package dev.frieze.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Pattern;
import java.util.List;
import org.junit.jupiter.api.Test;

class GraphTest {
  private static final Alphabet LETTERS = new Alphabet(List.of("a", "b"));

  @Test
  void marksStartAndAcceptingStates() {
    Graph graph = Specimens.rotation("a", "b", "c", "d");
    assertThat(graph.vertices()).hasSize(17);
    assertThat(graph.edges()).hasSize(80);
    assertThat(graph.vertices())
        .filteredOn(Graph.Vertex::start)
        .containsExactly(new Graph.Vertex("q0", Graph.Shape.CIRCLE, true));
    assertThat(graph.vertices())
        .filteredOn(vertex -> vertex.shape() == Graph.Shape.DOUBLE_CIRCLE)
        .hasSize(4);
  }

  @Test
  void mergesTheEdgesBetweenTwoStates() {
    Transducer identity = Transducer.identity(Automaton.universal(2), Budget.ofMachine());
    assertThat(Graph.of("identity", identity, LETTERS).edges())
        .containsExactly(new Graph.Edge(0, 0, List.of("any")));
  }

  @Test
  void mergesOnlyMovesThatTreatTheStackAlike() {
    List<Move> moves =
        List.of(
            new Move(Pairs.of(0, 0), Move.Kind.PUSH, 1),
            new Move(Pairs.of(1, 1), Move.Kind.PUSH, 1),
            new Move(Pairs.of(0, 1), Move.Kind.POP, 0),
            new Move(Pairs.of(1, 0), Move.Kind.STAY, 0));
    Pattern.Stacked pattern =
        new Pattern.Stacked(
            "P", new Pushdown(Automaton.universal(4), moves), List.of("x", "y"), true);
    assertThat(Graph.of("P", pattern, LETTERS).edges())
        .containsExactly(new Graph.Edge(0, 0, List.of("any push y", "a/b pop x", "b/a")));
  }
}
