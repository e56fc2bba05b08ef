package dev.frieze.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.search.GroupChoice;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.process.FairCtl;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import dev.frieze.oracle.process.Loops;
import dev.frieze.oracle.process.Orbits;
import dev.frieze.oracle.process.StateGraph;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The search against the naive checker, under each reduction. */
class GeneratedModelsTest {
  private static final List<ExploreOptions.Reduction> REDUCTIONS =
      List.of(
          ExploreOptions.Reduction.NONE,
          ExploreOptions.Reduction.GROUP,
          ExploreOptions.Reduction.AUTO);

  @Property(seed = "301", tries = 40)
  void symmetricModelsAgree(@ForAll long seed) {
    agree(GeneratedProcesses.text(seed, Feature.symmetricBut(Feature.FAILURES, Feature.EVENTS)));
  }

  @Property(seed = "302", tries = 25)
  void ringsAgree(@ForAll long seed) {
    agree(
        GeneratedProcesses.text(
            seed,
            Feature.allBut(
                Feature.FAILURES, Feature.EVENTS, Feature.INDEX_TESTS, Feature.MEMBERS)));
  }

  @Property(seed = "303", tries = 60)
  void anyModelsAgreeEvenIfTheyClaimAFalseSymmetry(@ForAll long seed) {
    agree(
        GeneratedProcesses.text(
            seed, Feature.allBut(Feature.EVENTS), seed % 2 == 0 ? "symmetry full of P" : ""));
  }

  private static void agree(String text) {
    Analysis analysis = new Analysis(Explored.read(text));
    StateGraph graph = StateGraph.of(analysis.instance().orElseThrow());
    for (ExploreOptions.Reduction reduction : REDUCTIONS) {
      Explored explored = Explored.of(analysis, reduction, Brute.BUDGET);
      try {
        if (explored.find(Claim.Kind.ERROR).isPresent()) {
          agreeOnFailure(explored, graph);
        } else {
          agreeOnSafety(explored, graph, reduction);
          agreeOnProperties(explored, graph);
        }
      } catch (AssertionError | RuntimeException disagreement) {
        throw new AssertionError(
            reduction + "\n" + text + explored.results().stream().map(Result::headline).toList(),
            disagreement);
      }
    }
  }

  private static void agreeOnFailure(Explored explored, StateGraph graph) {
    ProcessSystem system = graph.instance().system();
    Run run = Explored.run(explored.get(Claim.Kind.ERROR));
    int depth = run.states().size() - 1;
    assertThat(run.failure()).isPresent();
    assertThat(graph.depth(graph.numberOf(run.last()).orElseThrow())).isEqualTo(depth);
    assertThat(graph.failingMove().orElse(depth)).isGreaterThanOrEqualTo(depth);
    for (StateInvariant invariant : system.claims(StateInvariant.class)) {
      assertThat(graph.failure(invariant.condition()).orElse(depth)).isGreaterThanOrEqualTo(depth);
      assertThat(explored.get(invariant).verdict())
          .isEqualTo(
              graph.violation(invariant).orElse(depth + 1) <= depth
                  ? Verdict.FAILS
                  : Verdict.Unknown.METHOD);
    }
  }

  private static void agreeOnSafety(
      Explored explored, StateGraph graph, ExploreOptions.Reduction reduction) {
    Instance instance = graph.instance();
    List<StateInvariant> invariants = instance.system().claims(StateInvariant.class);
    assertThat(graph.failingMove()).isEmpty();
    assertThat(steps(explored.get(Claim.Kind.DEADLOCK))).isEqualTo(graph.deadlock());
    for (StateInvariant invariant : invariants) {
      assertThat(graph.failure(invariant.condition())).isEmpty();
      assertThat(steps(explored.get(invariant))).isEqualTo(graph.violation(invariant));
    }
    if (instance
        .system()
        .expressions()
        .noneMatch(expression -> Bounds.canFail(expression, instance))) {
      List<Expr> observed = invariants.stream().map(StateInvariant::condition).toList();
      GroupChoice group = GroupChoice.of(instance, observed, false, reduction, Brute.BUDGET);
      assertThat(explored.states())
          .isEqualTo(
              new Orbits(new Points(instance)).count(graph.states(), group.generators().all()));
    }
    assertThat(explored.get(Claim.Kind.EXPLORATION).details())
        .filteredOn(line -> line.startsWith("Saving") && !line.contains("about"))
        .allMatch(
            line ->
                line.contains(
                    " for " + Prose.number(BigInteger.valueOf(graph.size())) + " states"));
  }

  private static void agreeOnProperties(Explored explored, StateGraph graph) {
    FairCtl naive = new FairCtl(graph);
    for (TemporalProperty property : graph.instance().system().claims(TemporalProperty.class)) {
      Result result = explored.get(property);
      assertThat(result.verdict())
          .as(property.name())
          .isEqualTo(naive.holds(property) ? Verdict.HOLDS : Verdict.FAILS);
      if (result.verdict().equals(Verdict.FAILS)) {
        Run run = Explored.run(result);
        int start = graph.numberOf(run.states().get(0)).orElseThrow();
        assertThat(naive.states(property.formula(), List.of(), List.of()).get(start)).isFalse();
        assertThat(run.loop().isEmpty() || Loops.isFair(run)).as("the loop is fair").isTrue();
      }
    }
  }

  private static OptionalInt steps(Result result) {
    return result.verdict().equals(Verdict.HOLDS)
        ? OptionalInt.empty()
        : OptionalInt.of(Explored.run(result).moves().size());
  }
}
