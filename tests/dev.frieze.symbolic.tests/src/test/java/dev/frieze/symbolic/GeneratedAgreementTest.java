package dev.frieze.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Evidence;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.CounterOptions.Analyses;
import dev.frieze.model.CounterOptions.Each;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import dev.frieze.oracle.process.Orbits;
import dev.frieze.oracle.process.StateGraph;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Counters, and the programs that they export, against the explicit engine and the naive count of
 * orbits, on generated models.
 */
class GeneratedAgreementTest {
  private static final Set<Feature> COUNTABLE =
      Feature.symmetricBut(Feature.EVENTS, Feature.IDS_IN_LOCALS, Feature.TWINS, Feature.FAILURES);

  @Property(seed = "702", tries = 12)
  void countersAgreeOnSymmetricModels(
      @ForAll long seed, @ForAll Analyses analyses, @ForAll Each each) {
    counted(GeneratedProcesses.text(seed, COUNTABLE), List.of(new CounterOptions(analyses, each)));
  }

  @Property(seed = "703", tries = 8)
  void countersAgreeOrRefuseOnModelsThatFail(
      @ForAll long seed, @ForAll Analyses analyses, @ForAll Each each) {
    counted(
        GeneratedProcesses.text(seed, Feature.symmetricBut(Feature.EVENTS, Feature.IDS_IN_LOCALS)),
        List.of(new CounterOptions(analyses, each)));
  }

  static void plain(String text) {
    Analysis analysis = Searched.read(text, Map.of());
    Searched explicit = Searched.of(analysis, Searched.EXPLICIT);
    Searched plain = Searched.of(analysis, Searched.PLAIN);
    if (explicit.search().verdict() != Verdict.Unknown.BOUND) {
      plain.agreeWith(explicit, text);
    }
    if (explicit.search().verdict() == Verdict.HOLDS) {
      assertThat(plain.states()).as(text).isEqualTo(explicit.states());
    }
  }

  /** Returns why counters refused the model or gave up, if they did. */
  static Optional<String> counted(String text, List<CounterOptions> choices) {
    Analysis analysis = Searched.read(text, Map.of());
    Searched explicit = Searched.of(analysis, Searched.EXPLICIT);
    for (CounterOptions options : choices) {
      Searched counters =
          Searched.of(analysis, Searched.counters(options.analyses(), options.each()));
      Optional<Evidence.Culprit> culprit =
          counters.results().stream().flatMap(result -> result.culprit().stream()).findAny();
      if (culprit.isPresent()) {
        return culprit.map(Evidence.Culprit::reason);
      }
      if (counters.results().stream()
          .anyMatch(result -> result.verdict() == Verdict.Unknown.MEMORY)) {
        return Optional.of("the program is too large");
      }
      counters.agreeWith(explicit, options + "\n" + text);
      if (options.analyses().liveness()) {
        Searched.agreeOnExport(analysis, options, explicit);
      } else if (explicit.search().verdict() == Verdict.HOLDS) {
        assertThat(counters.states())
            .as(options + "\n" + text)
            .isEqualTo(orbits(analysis.instance().orElseThrow()));
      }
    }
    return Optional.empty();
  }

  private static int orbits(Instance instance) {
    return new Orbits(new Points(instance)).countUnderAll(StateGraph.of(instance).states());
  }
}
