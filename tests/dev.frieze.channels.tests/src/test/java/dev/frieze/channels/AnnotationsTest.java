package dev.frieze.channels;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.frieze.analysis.Annotations;
import dev.frieze.analysis.NamedGroup;
import dev.frieze.analysis.Partitions;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.ChannelDiagram;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Valuation;
import dev.frieze.oracle.Bliss;
import dev.frieze.oracle.process.AllStates;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import dev.frieze.oracle.process.Orbits;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Partitions and channel diagrams against brute force, and against bliss. */
class AnnotationsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          when index(self) < 2 { x := !x }                                # [[0, 1], [2, 3]]
          when 1 >= index(self) { x := !x }                               # [[0, 1], [2, 3]]
          when self == P[0] || P[1] == self { x := !x }                   # [[0, 1], [2, 3]]
          when index(self) < 4 && x { x := !x }                           # [[0, 1, 2, 3]]
          when index(self) < 4 + y { x := !x }                            # [[0, 1, 2, 3]]
          when P[0].x && P[3].x { x := !x }                               # [[0, 3], [1, 2]]
          when index(self) == 0 && x || x && index(self) > 0 { x := !x }  # [[0, 1, 2, 3]]
          when index(self) == 2 { y := 1 }                                # [[0, 1, 2, 3]]
          { if index(self) < 1 { x := true } else { x := true } }         # [[0, 1, 2, 3]]
          (i: 0..3) { P[i].x := true }                                    # [[0, 1, 2, 3]]
          { y := index(self) % 2; x := true }                             # [[0, 2], [1, 3]]
          when P[y].x { x := false }                                      # [[0], [1], [2, 3]]
          when index(owner) > 2 { owner := self }                         # [[0, 1, 2], [3]]
          { each q: P { if index(q) > 0 { q.x := false } } }              # [[0], [1, 2, 3]]
          when forall q: P | index(q) <= index(self) || !q.x { x := true } # [[0], [1], [2], [3]]
          """)
  void aRulesPartitionIsTheCoarsest(String rule, String partition) {
    Instance instance =
        Instances.of(
            "system M { var y: 0..1 = 0 var owner: P = any process P[4] { var x: bool = false rule r "
                + rule
                + " } }");
    Partitions partitions =
        (Partitions) new Annotations(instance, BUDGET).parts().get(0).evidence();
    List<List<Integer>> cells = partitions.of(partitions.subject().orElseThrow());
    assertThat(cells).hasToString(partition);
    assertThat(partitions.splitters().isEmpty()).isEqualTo(cells.size() == 1);

    Points points = new Points(instance);
    List<State> states = AllStates.wellTyped(instance);
    for (int a = 0; a < 4; a++) {
      for (int b = 0; b < a; b++) {
        List<Integer> pair = List.of(a, b);
        Permutation swap = Permutation.transposition(points.count(), a, b);
        assertThat(new Orbits(points).mapsStepsToSteps(swap, states, true))
            .isEqualTo(cells.stream().anyMatch(cell -> cell.containsAll(pair)));
      }
    }
  }

  @Property(tries = 30, seed = "8")
  void theDiagramHasEachQueueThatAStepChanges(@ForAll long seed) {
    Instance instance = Instances.of(GeneratedProcesses.text(seed, Feature.allBut()));
    ChannelDiagram diagram = new Annotations(instance, BUDGET).diagram();
    List<String> names = diagram.nodes().stream().map(ChannelDiagram.Node::name).toList();
    List<State> all = AllStates.wellTyped(instance);
    Interpreter interpreter = new Interpreter(instance);
    for (State state : new Random(seed).ints(40, 0, all.size()).mapToObj(all::get).toList()) {
      for (Move move : interpreter.moves().toList()) {
        if (interpreter.fire(state, move) instanceof Interpreter.Taken taken) {
          int process = names.indexOf(move.processName());
          Valuation.changes(instance, state, taken.state()).keySet().stream()
              .filter(names::contains)
              .map(names::indexOf)
              .forEach(
                  queue ->
                      assertThat(diagram.links())
                          .containsAnyOf(
                              new ChannelDiagram.Link(process, queue),
                              new ChannelDiagram.Link(queue, process)));
        }
      }
    }
  }

  @Test
  void theDiagramsOrderAgreesWithBliss() {
    assumeTrue(Bliss.isInstalled());
    Stream.concat(
            LongStream.range(0, 25)
                .mapToObj(seed -> GeneratedProcesses.text(seed, Feature.allBut())),
            Stream.of(GroupChoiceTest.SERVERS.formatted(4)))
        .map(text -> new Annotations(Instances.of(text), BUDGET))
        .forEach(
            annotations -> {
              ChannelDiagram diagram = annotations.diagram();
              assertThat(((NamedGroup) annotations.ofDiagram().evidence()).order())
                  .isEqualTo(
                      Bliss.order(
                          diagram.nodes().stream().mapToInt(it -> it.range().offset()).toArray(),
                          diagram.links().stream()
                              .map(it -> List.of(it.from(), it.to()))
                              .toList()));
            });
  }

  @Test
  void aServerIsLinkedOnlyToItsOwnClients() {
    Annotations annotations =
        new Annotations(Instances.of(GroupChoiceTest.SERVERS.formatted(3)), BUDGET);
    assertThat(annotations.diagram().links()).hasSize(12);
    assertThat(annotations.ofDiagram().evidence())
        .isEqualTo(new NamedGroup("wreath product on Server and Client", BigInteger.valueOf(48)));
  }
}
