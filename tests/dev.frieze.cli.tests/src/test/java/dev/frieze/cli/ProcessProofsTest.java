package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Claim;
import dev.frieze.model.Proof;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import dev.frieze.oracle.process.StateGraph;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ProcessProofsTest {
  private static final int MOST_STATES = 3000;

  @Property(seed = "51", tries = 60)
  void noVerdictContradictsTheSmallInstances(@ForAll long seed) {
    String text = GeneratedProcesses.text(seed, Feature.allBut(Feature.CHANNELS));
    ProcessSystem system =
        (ProcessSystem) Models.read(new Source("test", text), Brute.BUDGET).system().orElseThrow();
    Analysis analysis = new Analysis(system);
    List<Result> results = new ArrayList<>();

    analysis.prove(Proof.Method.AUTO, Brute.BUDGET.within(Duration.ofMillis(500)), results::add);

    for (Result result : results) {
      if (result.verdict().equals(Verdict.HOLDS)) {
        String free = analysis.words(Brute.BUDGET).coverage().free().get(0);
        LongStream.rangeClosed(1, 4)
            .boxed()
            .flatMap(size -> analysis.instance().orElseThrow().with(free, size).stream())
            .flatMap(instance -> StateGraph.within(instance, MOST_STATES).stream())
            .forEach(graph -> assertThat(nearest(result.claim(), graph)).as(text).isEmpty());
      } else if (result.evidence() instanceof Evidence.Counterexample found
          && result.claim() instanceof StateInvariant invariant) {
        StateGraph.within(found.run().instance(), MOST_STATES)
            .ifPresent(
                graph ->
                    assertThat(graph.violation(invariant))
                        .as(text)
                        .hasValue(found.run().moves().size()));
      }
      assertThat(result.headline()).as(text).doesNotContain("fault in Frieze");
    }
  }

  /** The depths at which an invariant is broken, or the model fails. */
  private static IntStream nearest(Claim claim, StateGraph graph) {
    StateInvariant invariant = (StateInvariant) claim;
    return Stream.of(
            graph.violation(invariant), graph.failure(invariant.condition()), graph.failingMove())
        .flatMapToInt(OptionalInt::stream);
  }
}
