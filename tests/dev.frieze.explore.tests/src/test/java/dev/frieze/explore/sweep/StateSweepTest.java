package dev.frieze.explore.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.explore.Explored;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import dev.frieze.oracle.process.GeneratedProtocols;
import dev.frieze.oracle.process.StateGraph;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** {@code explore --sweep} against the naive checker. */
class StateSweepTest {
  @Property(tries = 40, seed = "4", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void agreesWithTheNaiveCheckerOnProcesses(@ForAll long seed) {
    Set<Feature> features =
        seed % 2 == 0 ? Feature.allBut() : Feature.symmetricBut(Feature.FAILURES);
    features.remove(Feature.PROPERTIES);
    if (seed % 3 == 0) {
      features.remove(Feature.EVENTS);
    }
    check(GeneratedProcesses.text(seed, features));
  }

  @Property(tries = 60, seed = "5", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void agreesWithTheNaiveCheckerUnderAnyMeasure(@ForAll long seed) {
    check(
        new GeneratedProtocols(seed)
            .protocol(
                "invariant always = lap >= 0",
                "invariant early = lap != 4 || P.x != 1",
                "invariant late = lap != 110 || P.x != 0"));
  }

  @Test
  void aSearchThatRunsOutOfMemoryTurnsToTheSweep() throws IOException {
    Result search =
        Sources.last(
            Explored.example("bulk-transfer", "segments=5000")
                .explore(ExploreOptions.DEFAULT, Budget.ofMachine().withMemory(2 << 20)));
    assertThat(search.verdict()).as(search.headline()).isEqualTo(Verdict.HOLDS);
    assertThat(((Evidence.Counts) search.evidence()).peakStates())
        .isLessThan(BigInteger.valueOf(100));
  }

  private static void check(String text) {
    Instance instance = Sources.instance(text);
    Optional<StateGraph> small = StateGraph.within(instance, 1500);
    for (ExploreOptions.Reduction reduction :
        List.of(ExploreOptions.Reduction.NONE, ExploreOptions.Reduction.AUTO)) {
      small.ifPresent(graph -> check(graph, reduction, text));
    }
  }

  private static void check(StateGraph graph, ExploreOptions.Reduction reduction, String text) {
    ProcessSystem system = graph.instance().system();
    List<Result> results =
        new Analysis(system)
            .explore(
                new ExploreOptions(reduction, ExploreOptions.Engine.AUTO, true),
                Budget.ofMachine());
    String context = reduction + "\n" + text + results;
    List<StateInvariant> invariants = system.claims(StateInvariant.class);
    boolean fails =
        graph.failingMove().isPresent()
            || invariants.stream().anyMatch(each -> graph.failure(each.condition()).isPresent());
    boolean refuted = invariants.stream().allMatch(each -> graph.violation(each).isPresent());
    boolean error = results.get(0).claim().kind() == Claim.Kind.ERROR;
    // A search may end at the last refutation, before it meets a failure.
    assertThat(error == fails || (fails && refuted)).as(context).isTrue();
    for (Result result : results) {
      if (result.claim() instanceof StateInvariant invariant) {
        check(result, graph.violation(invariant), error, context);
      } else if (result.claim().kind() == Claim.Kind.DEADLOCK) {
        check(result, graph.deadlock(), error, context);
      }
    }
    if (reduction == ExploreOptions.Reduction.NONE && !fails && !refuted) {
      Result search = Sources.last(results);
      int stored = ((Evidence.Counts) search.evidence()).states().intValueExact();
      assertThat(stored).as(context).isGreaterThanOrEqualTo(graph.size());
      assertThat(stored == graph.size() || search.headline().contains("repeats"))
          .as(context)
          .isTrue();
    }
  }

  private static void check(Result result, OptionalInt depth, boolean error, String context) {
    if (result.evidence() instanceof Evidence.Counterexample found) {
      assertThat(OptionalInt.of(found.run().moves().size())).as(context).isEqualTo(depth);
    } else if (error) {
      assertThat(result.verdict()).as(context).isEqualTo(Verdict.Unknown.METHOD);
    } else {
      assertThat(result.verdict()).as(context).isEqualTo(Verdict.HOLDS);
      assertThat(depth).as(context).isEmpty();
    }
  }
}
