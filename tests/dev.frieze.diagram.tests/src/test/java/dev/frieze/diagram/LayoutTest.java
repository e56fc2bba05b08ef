package dev.frieze.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
  /** The sizes reach each level of effort. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 5, 7})
  void rotationsAreReadable(int letters) {
    assertReadable(
        Specimens.rotation(
            IntStream.range(0, letters).mapToObj(i -> "letter" + i).toArray(String[]::new)));
  }

  @Property(tries = 60)
  void anySmallGraphIsReadable(
      @ForAll @Size(max = 20) @UniqueElements List<@IntRange(max = 35) Integer> ends) {
    assertReadable(
        Specimens.of(6, ends.stream().map(both -> Specimens.edge(both / 6, both % 6)).toList()));
  }

  @Test
  void theEmptyRelationHasAnEmptyDiagram() {
    assertThat(Specimens.laidOut(Specimens.of(0, List.of())).nodes()).isEmpty();
  }

  @Test
  void manyLabelsOnOneEdgeTakeSeveralLines() {
    List<String> labels = IntStream.range(0, 12).mapToObj(i -> "a/b" + i).toList();
    Diagram diagram = Specimens.laidOut(Specimens.of(1, List.of(new Graph.Edge(0, 0, labels))));
    List<String> lines = diagram.labels().get(0).lines();
    assertThat(lines).hasSize(3);
    assertThat(String.join(" ", lines)).isEqualTo(String.join(", ", labels));
  }

  @Test
  void drawsTheLongestChainThatGetsLayers() {
    assertThat(Specimens.laidOut(Specimens.of(2000, chain(2000).toList())).nodes()).hasSize(2000);
  }

  @Test
  void refusesTooManyStates() {
    assertThatThrownBy(() -> Specimens.laidOut(Specimens.of(10_001, chain(10_001).toList())))
        .isInstanceOf(Exhausted.class)
        .hasMessageContainingAll("10001 states", "limit is 20000", "DOT");
  }

  @Test
  void aGraphWhoseEdgesAreTooLongForLayersGoesOnTheGrid() {
    Stream<Graph.Edge> back = IntStream.range(1, 1000).mapToObj(i -> Specimens.edge(i, 0));
    Graph graph = Specimens.of(1000, Stream.concat(chain(1000), back).toList());
    assertThat(Specimens.laidOut(graph)).isEqualTo(Arrangement.GRID.of(graph, Budget.ofMachine()));
  }

  @Test
  void stopsWhenCancelled() {
    Budget cancelled = Budget.ofMachine().cancelledWhen(() -> true);
    assertThatThrownBy(() -> Layout.of(Specimens.rotation("a", "b"), cancelled))
        .isInstanceOf(Exhausted.class);
  }

  private static Stream<Graph.Edge> chain(int states) {
    return IntStream.range(1, states).mapToObj(i -> Specimens.edge(i - 1, i));
  }

  private static void assertReadable(Graph graph) {
    assertReadable(Specimens.laidOut(graph));
  }

  /** Every arrow joins its two circles, and no circle or label is cut off or covers another. */
  static void assertReadable(Diagram diagram) {
    Graph graph = diagram.graph();
    assertThat(diagram.arrows()).hasSize(graph.edges().size() + 1);
    for (int i = 0; i < graph.edges().size(); i++) {
      Graph.Edge edge = graph.edges().get(i);
      assertOn(diagram.nodes().get(edge.from()), diagram.arrows().get(i).start());
      assertOn(diagram.nodes().get(edge.to()), diagram.arrows().get(i).head().get(0));
    }
    Rectangle2D whole = rectangle(diagram.bounds());
    List<Rectangle2D> placed = new ArrayList<>();
    Stream.concat(
            diagram.nodes().stream().map(Diagram.Node::box),
            diagram.labels().stream().map(Diagram.Label::box))
        .map(LayoutTest::rectangle)
        .forEach(
            box -> {
              assertThat(box).matches(whole::contains);
              assertThat(placed).noneMatch(box::intersects);
              placed.add(box);
            });
  }

  private static void assertOn(Diagram.Node node, Point point) {
    assertThat(node.centre().distance(point)).isCloseTo(node.rounding(), within(0.01));
  }

  private static Rectangle2D rectangle(Box box) {
    return new Rectangle2D.Double(box.corner().x(), box.corner().y(), box.width(), box.height());
  }
}
