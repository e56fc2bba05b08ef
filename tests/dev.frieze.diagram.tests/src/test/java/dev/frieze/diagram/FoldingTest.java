package dev.frieze.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FoldingTest {
  @Test
  void aSmallGraphIsWhole() {
    Graph graph = Specimens.rotation("a", "b", "c", "d");
    assertThat(Folding.of(graph).part()).isEqualTo(graph);
  }

  @Test
  void aGraphWithNoStartHasNoPlaceToBeFoldedFrom() {
    Graph graph =
        new Graph(
            "apart",
            Collections.nCopies(200, new Graph.Vertex("P", Graph.Shape.BOX, false)),
            List.of());
    assertThat(Folding.of(graph).isWhole()).isTrue();
  }

  /** Nothing is cut silently, and opening stubs comes to an end with every reachable vertex. */
  @Property(seed = "1", tries = 30)
  void eachHiddenSuccessorIsCountedByAStub(@ForAll long seed) {
    Random random = new Random(seed);
    Graph graph = Specimens.random(61 + random.nextInt(60), random);
    Folding folding = Folding.of(graph);
    while (!folding.isWhole()) {
      Folding now = folding;
      List<Graph.Vertex> shown = now.part().vertices();
      assertThat(now.part().title()).contains(now.size() + " of " + graph.vertices().size());
      assertThat(
              shown.stream().skip(now.size()).mapToLong(stub -> Long.parseLong(stub.name())).sum())
          .isEqualTo(
              graph.edges().stream()
                  .filter(e -> now.shows(e.from()) && !now.shows(e.to()))
                  .count());
      folding = now.opened(now.size() + random.nextInt(shown.size() - now.size()));
      assertThat(folding.size()).isGreaterThan(now.size());
    }
    assertThat(folding.part()).isEqualTo(graph);
  }

  @Test
  void aLongLabelSaysWhatItLeavesOutAndIsKeptWhole() {
    List<String> labels = IntStream.range(10, 60).mapToObj(i -> "letter" + i).toList();
    Folding folding = Folding.of(Specimens.of(1, List.of(new Graph.Edge(0, 0, labels))));

    assertThat(folding.part().edges().get(0).labels()).endsWith("letter20", "and 39 more");
    assertThat(String.join(" ", folding.labelOf(0))).isEqualTo(String.join(", ", labels));
  }

  @Test
  void aVertexThatIsFoundIsRevealedWithItsTint() {
    Graph graph = Specimens.random(500, new Random(1));
    Search search = Search.of(graph, " Q49 ");
    assertThat(search.stops()).hasSize(11).startsWith(49);

    Folding folding = Folding.of(graph).revealing(List.of(499));
    assertThat(folding.part().vertices().get(folding.place(499)).name()).isEqualTo("q499");
    assertThat(folding.of(search.look()).vertices()).containsEntry(folding.place(499), Tint.YELLOW);
  }
}
