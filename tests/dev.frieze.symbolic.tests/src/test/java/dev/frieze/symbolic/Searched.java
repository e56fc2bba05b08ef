package dev.frieze.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Counters;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.print.ProcessText;
import dev.frieze.language.text.Source;
import dev.frieze.model.Claim;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.ExploreOptions.Engine;
import dev.frieze.model.ExploreOptions.Reduction;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Run;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Folders;
import dev.frieze.oracle.process.Loops;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The results of one search, and how they are held against the explicit engine's. */
record Searched(List<Result> results) {
  static final ExploreOptions EXPLICIT = new ExploreOptions(Reduction.NONE, Engine.EXPLICIT, false);
  static final ExploreOptions PLAIN = new ExploreOptions(Reduction.NONE, Engine.BDD, false);
  static final ExploreOptions COUNTERS =
      counters(CounterOptions.Analyses.ALL, CounterOptions.Each.AUTO);

  /** A longer counter program takes seconds to read back. */
  private static final int LONGEST_EXPORT = 100_000;

  static ExploreOptions counters(CounterOptions.Analyses analyses, CounterOptions.Each each) {
    return new ExploreOptions(
        Reduction.AUTO, Engine.BDD, false, new CounterOptions(analyses, each));
  }

  static Analysis read(String text, Map<String, Long> parameters) {
    Reading reading = Models.read(new Source("test", text), Brute.BUDGET);
    return new Analysis(
        reading.system().orElseThrow(() -> new AssertionError(reading.diagnostics() + "\n" + text)),
        parameters);
  }

  static String example(String name) throws IOException {
    return Files.readString(Folders.EXAMPLES.resolve(name + ".frieze"));
  }

  static Searched of(Analysis analysis, ExploreOptions options) {
    return new Searched(analysis.explore(options, Brute.BUDGET));
  }

  static Searched of(String text, long n, ExploreOptions options) {
    return of(read(text, Map.of("n", n)), options);
  }

  static String exported(Analysis analysis, CounterOptions options) {
    Counters.Program program =
        (Counters.Program)
            Counters.translate(analysis.instance().orElseThrow(), options, Brute.BUDGET);
    return ProcessText.of(program.system(), program.notes());
  }

  /** The explicit engine reads the counter program back, and reaches the verdicts of the model. */
  static void agreeOnExport(Analysis analysis, CounterOptions options, Searched explicit) {
    String text = exported(analysis, options);
    if (text.length() > LONGEST_EXPORT) {
      return;
    }
    List<Result> program = of(read(text, Map.of()), EXPLICIT).results;
    Predicate<Result> error = result -> result.claim().kind() == Claim.Kind.ERROR;
    if (explicit.results.stream().noneMatch(error)) {
      assertThat(program)
          .as(text)
          .allMatch(
              result -> result.verdict().equals(explicit.get(result.claim().name()).verdict()));
    } else if (!text.contains("Left out")) {
      assertThat(program).as(text).anyMatch(error);
    }
  }

  Result search() {
    return results.get(results.size() - 1);
  }

  Result get(String name) {
    return results.stream()
        .filter(result -> result.claim().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  Run run(String name) {
    return ((Evidence.Counterexample) get(name).evidence()).run();
  }

  BigInteger states() {
    assertThat(search().verdict()).as(search().headline()).isEqualTo(Verdict.HOLDS);
    return ((Evidence.Counts) search().evidence()).states();
  }

  /** The verdicts, with the lengths of the runs that must be shortest. */
  List<String> summary() {
    return results.stream()
        .filter(result -> result.claim().kind() != Claim.Kind.EXPLORATION)
        .map(
            result ->
                result.claim().name()
                    + " "
                    + result.verdict()
                    + (result.evidence() instanceof Evidence.Counterexample found
                            && result.claim().kind() != Claim.Kind.PROPERTY
                        ? " " + found.run().moves().size()
                        : "")
                    + (result.details().stream().anyMatch(line -> line.contains("vacuously"))
                        ? " vacuously"
                        : ""))
        .toList();
  }

  void agreeWith(Searched explicit, Object context) {
    String description = context + "\n" + results.stream().map(Result::headline).toList();
    assertThat(summary()).as(description).isEqualTo(explicit.summary());
    for (Result result : results) {
      if (result.evidence() instanceof Evidence.Counterexample found
          && found.run().loop().isPresent()) {
        assertThat(Loops.isFair(found.run())).as(description).isTrue();
      }
    }
  }
}
