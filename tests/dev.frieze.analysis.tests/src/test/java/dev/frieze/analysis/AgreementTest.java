package dev.frieze.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.ExploreOptions.Engine;
import dev.frieze.model.ExploreOptions.Reduction;
import dev.frieze.model.Proof;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;

/** Every engine and reduction against the naive checker, as a user's commands reach them. */
class AgreementTest {
  private static final List<String> SYMMETRIES =
      List.of(
          "full of P",
          "rotation of P",
          "reflection of P",
          "full fixing 1 of P",
          "swap of P per action");

  /** How often one command may look at its budget. A proof may never end, and clocks vary. */
  private static final int FUEL = 20_000;

  private static final long MEMORY = 16 << 20;

  final Score score = new Score();

  @Property(seed = "901", tries = 30, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void everyEngineAgreesWithTheNaiveChecker(@ForAll long seed) {
    Random random = new Random(seed);
    Set<Feature> features = Feature.some(random);
    boolean declares = random.nextInt(4) == 0;
    String text =
        GeneratedProcesses.text(
            seed,
            features,
            declares ? "symmetry " + SYMMETRIES.get(random.nextInt(SYMMETRIES.size())) : "");
    Reading reading = Models.read(new Source("generated", text), Brute.BUDGET);
    ProcessSystem system =
        (ProcessSystem)
            reading
                .system()
                .orElseThrow(() -> new AssertionError(reading.diagnostics() + "\n" + text));
    Instance usual = Instance.of(system, Map.of());
    long n = List.of(1, 2, 3, 3, 3, 4, 4, 5).get(random.nextInt(8));
    Optional<Referee> referee =
        Stream.of(n, 3L, 2L)
            .flatMap(
                size ->
                    usual.with("n", size).flatMap(instance -> Referee.of(instance, score)).stream())
            .findFirst();
    if (referee.isPresent()) {
      score.model();
      Instance instance = referee.get().instance();
      Analysis analysis = new Analysis(system, Map.of("n", instance.parameters().get("n")));
      try {
        explore(
            analysis,
            referee.get(),
            random,
            !declares && Collections.disjoint(features, Feature.ASYMMETRIC));
        compare(referee.get());
        check(analysis, referee.get());
      } catch (AssertionError | RuntimeException disagreement) {
        throw new AssertionError(
            disagreement.getMessage() + "\n" + instance.where() + ", in\n" + text, disagreement);
      }
    }
  }

  @AfterProperty
  void noEngineGetsByOnUnknown() {
    System.out.print(score);
    assertThat(score.shy()).as(score.toString()).isEmpty();
  }

  /** Where the text is symmetric and declares nothing, the group is that of all permutations. */
  private void explore(Analysis analysis, Referee referee, Random random, boolean symmetric) {
    BiFunction<String, ExploreOptions, OptionalLong> search =
        (name, options) ->
            referee.search(name, analysis.explore(options, fuel().withThreads(1)), options.sweep());
    long states = referee.states();
    long orbits = referee.orbits();
    for (Reduction reduction : Reduction.values()) {
      String name = "--reduction " + reduction.name().toLowerCase(Locale.ROOT);
      ExploreOptions options = new ExploreOptions(reduction, Engine.EXPLICIT, false);
      OptionalLong stored = search.apply(name, options);
      if (reduction == Reduction.NONE || (reduction == Reduction.GROUP && symmetric)) {
        referee.count(name, stored, reduction == Reduction.NONE ? states : orbits);
      }
      if (reduction != Reduction.ADAPTIVE) {
        OptionalLong shared =
            referee.search("--threads 2", analysis.explore(options, fuel().withThreads(2)), false);
        stored.ifPresent(count -> referee.count("--threads 2", shared, count));
      }
      if (reduction == Reduction.NONE || reduction == Reduction.AUTO) {
        search.apply(name + " --sweep", new ExploreOptions(reduction, Engine.EXPLICIT, true));
      }
    }
    referee.count(
        "plain BDDs",
        search.apply("plain BDDs", new ExploreOptions(Reduction.NONE, Engine.BDD, false)),
        states);
    CounterOptions choice =
        new CounterOptions(
            CounterOptions.Analyses.values()[
                random.nextInt(CounterOptions.Analyses.values().length)],
            CounterOptions.Each.values()[random.nextInt(CounterOptions.Each.values().length)]);
    search.apply("counters", new ExploreOptions(Reduction.AUTO, Engine.BDD, false));
    referee.count(
        "counters by orbits",
        search.apply(
            "counters by orbits", new ExploreOptions(Reduction.GROUP, Engine.BDD, false, choice)),
        orbits);
  }

  private static void compare(Referee referee) {
    if (referee.canCompare()) {
      for (boolean sweep : List.of(true, false)) {
        referee.comparison(
            sweep ? "compare" : "compare --no-sweep",
            Conformance.of(referee.instance()).decide(new CompareOptions(sweep, false), fuel()));
      }
    }
  }

  private static void check(Analysis analysis, Referee referee) {
    List<Result> proved = new ArrayList<>();
    analysis.prove(Proof.Method.AUTO, fuel(), proved::add);
    referee.claims("prove", proved);
    List<Result> checked = new ArrayList<>();
    analysis.checkAllButGoals(fuel(), checked::add);
    referee.claims("check", checked);
  }

  private static Budget fuel() {
    return Brute.BUDGET.withMemory(MEMORY).lasting(FUEL);
  }
}
