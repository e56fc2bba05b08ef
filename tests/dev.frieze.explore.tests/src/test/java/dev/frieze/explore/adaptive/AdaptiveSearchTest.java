package dev.frieze.explore.adaptive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.channels.Fragments;
import dev.frieze.explore.search.Sighting;
import dev.frieze.explore.search.Sights;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import dev.frieze.oracle.process.Orbits;
import dev.frieze.oracle.process.StateGraph;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The adaptive search against the graph of all reachable states. */
class AdaptiveSearchTest {
  private static final Budget BUDGET = Budget.ofMachine();
  private static final int LARGEST = 3000;

  @Property(tries = 30, seed = "21")
  void standsForExactlyTheReachableStates(@ForAll long seed) {
    Instance instance = generated(seed);
    StateGraph.within(instance, LARGEST).ifPresent(AdaptiveSearchTest::assertExact);
  }

  @Property(tries = 30, seed = "22")
  void findsShortestRuns(@ForAll long seed) {
    Instance instance = generated(seed);
    StateGraph.within(instance, LARGEST).ifPresent(AdaptiveSearchTest::assertShortest);
  }

  @Property(tries = 20, seed = "23")
  void agreesOnModelsThatAreAlmostSymmetric(@ForAll long seed) {
    StateGraph.within(instance(AlmostSymmetric.text(seed), 4 + (seed & 1)), 2 * LARGEST)
        .ifPresent(
            graph -> {
              assertExact(graph);
              assertShortest(graph);
            });
  }

  /** Whoever enters is the least of those who wait, yet every arrangement is reached in the end. */
  @Test
  void aTieBreakThatHidesNoStateCostsLittleMoreThanFullSymmetry() {
    String text =
        """
        system Lowest {
          param n: 2.. = 4
          process P[n] {
            var pc: {idle, waiting, inside, leaving} = idle
            rule ask when pc == idle { pc := waiting }
            rule enter when pc == waiting
              && forall q: P | q.pc != inside && (q.pc != waiting || index(q) >= index(self)) { pc := inside }
            rule leave when pc == inside { pc := leaving }
            rule rest when pc == leaving { pc := idle }
          }
        }
        """;
    assertExact(StateGraph.of(instance(text, 4)));
    Fragments large = new Fragments(new Points(instance(text, 16)), BUDGET);
    int orbits = 17 * 18 / 2 + 16 * 17 / 2;
    assertThat(new AdaptiveSearch(large, List.of(), BUDGET).run().stored()).isLessThan(2 * orbits);
  }

  static void assertExact(StateGraph graph) {
    if (graph.failingMove().isPresent()) {
      return;
    }
    Points points = new Points(graph.instance());
    for (Pass.Order order : Pass.Order.values()) {
      Set<State> covered = new HashSet<>();
      new AdaptiveSearch(new Fragments(points, BUDGET), List.of(), BUDGET)
          .forEach(
              order,
              (state, classes) ->
                  covered.addAll(
                      new Orbits(points)
                          .of(state, new Generators(points.count(), classes, List.of()).all())));
      assertThat(covered).hasSize(graph.size()).allMatch(it -> graph.numberOf(it).isPresent());
    }
  }

  static void assertShortest(StateGraph graph) {
    List<StateInvariant> invariants = graph.instance().system().claims(StateInvariant.class);
    List<Expr> conditions = invariants.stream().map(StateInvariant::condition).toList();
    AdaptiveSearch.Outcome outcome =
        new AdaptiveSearch(new Fragments(new Points(graph.instance()), BUDGET), conditions, BUDGET)
            .run();
    OptionalInt failure =
        Stream.concat(Stream.of(graph.failingMove()), conditions.stream().map(graph::failure))
            .flatMapToInt(OptionalInt::stream)
            .min();
    Sights<Run> sights = outcome.sights().map(Sighting::run);
    boolean allRefuted = sights.violations().stream().allMatch(Optional::isPresent);
    assertThat(sights.cause()).isEmpty();
    assertThat(sights.complete() || allRefuted || sights.failure().isPresent()).isTrue();
    assertRun(sights.failure(), failure, !allRefuted);
    assertRun(sights.deadlock(), graph.deadlock(), sights.complete());
    for (int i = 0; i < invariants.size(); i++) {
      assertRun(sights.violations().get(i), graph.violation(invariants.get(i)), failure.isEmpty());
    }
  }

  private static void assertRun(Optional<Run> run, OptionalInt depth, boolean due) {
    if (run.isPresent() || due) {
      assertThat(run.stream().mapToInt(found -> found.moves().size()).findFirst()).isEqualTo(depth);
    }
  }

  private static Instance generated(long seed) {
    Set<Feature> features = seed % 3 == 0 ? Feature.allBut() : Feature.allBut(Feature.FAILURES);
    return instance(GeneratedProcesses.text(seed, features), 3 + (seed >> 2 & 1));
  }

  private static Instance instance(String text, long n) {
    Reading reading = Models.read(new Source("m.frieze", text), BUDGET);
    assertThat(reading.system()).as("%s%s", text, reading.diagnostics()).isPresent();
    return Instance.of((ProcessSystem) reading.system().orElseThrow(), Map.of("n", n));
  }
}
