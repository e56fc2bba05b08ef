package dev.frieze.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.frieze.model.Budget;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArrangementTest {
  @ParameterizedTest
  @EnumSource
  void thePhilosophersPatternHasNothingCoveredOrCutOff(Arrangement way) {
    Graph graph = Specimens.rotation("thinking", "hasLeft", "eating", "hasRight");
    LayoutTest.assertReadable(way.of(graph, Budget.ofMachine()));
  }

  @ParameterizedTest
  @EnumSource
  void anySizeIsDrawn(Arrangement way) {
    for (int size : new int[] {0, 1, 2, 3000}) {
      Diagram diagram = way.of(Specimens.random(size, new Random(size)), Budget.ofMachine());
      assertThat(diagram.nodesIn(diagram.bounds())).hasSize(size);
    }
  }

  @Test
  void arrowsEndOnTheOutlinesOfBoxesAndNeedNoLabels() {
    Graph graph =
        new Graph(
            "boxes",
            List.of(
                new Graph.Vertex("Server", Graph.Shape.BOX, false),
                new Graph.Vertex("requests", Graph.Shape.PILL, false)),
            List.of(new Graph.Edge(0, 1, List.of())));
    Diagram diagram = Specimens.laidOut(graph);

    assertThat(diagram.arrows().get(0).start().distance(diagram.nodes().get(0).centre()))
        .isCloseTo(diagram.nodes().get(0).box().width() / 2, within(0.01));
    assertThat(Svg.of(diagram, Look.of(Tint.RED, List.of(1), List.of())))
        .containsOnlyOnce("#d55e00");
  }
}
