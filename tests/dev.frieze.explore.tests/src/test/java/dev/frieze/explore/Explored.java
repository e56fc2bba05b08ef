package dev.frieze.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Model;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Run;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The results of one search, and ways to get them from a text or an example. */
public record Explored(List<Result> results) {
  public static Model read(String text) {
    Reading reading = Models.read(new Source("test", text), Brute.BUDGET);
    return reading
        .system()
        .orElseThrow(() -> new AssertionError(reading.diagnostics() + "\n" + text));
  }

  /** The parameters are written as in "n=8 urgent=4". */
  public static Analysis example(String name, String parameters) throws IOException {
    Map<String, Long> values = new HashMap<>();
    Arrays.stream(parameters.split(" "))
        .filter(setting -> !setting.isEmpty())
        .forEach(setting -> values.put(setting.split("=")[0], Long.valueOf(setting.split("=")[1])));
    return new Analysis(read(Files.readString(Folders.EXAMPLES.resolve(name + ".frieze"))), values);
  }

  public static Explored of(Analysis analysis, ExploreOptions.Reduction reduction, Budget budget) {
    return new Explored(
        analysis.explore(
            new ExploreOptions(reduction, ExploreOptions.Engine.EXPLICIT, false), budget));
  }

  public static Explored of(String members) {
    return of(
        new Analysis(read("system S { " + members + " }")),
        ExploreOptions.Reduction.AUTO,
        Brute.BUDGET);
  }

  public Optional<Result> find(Claim.Kind kind) {
    return results.stream().filter(result -> result.claim().kind() == kind).findFirst();
  }

  public Result get(Claim.Kind kind) {
    return find(kind).orElseThrow(() -> new AssertionError(results));
  }

  public Result get(Claim claim) {
    return results.stream()
        .filter(result -> result.claim().equals(claim))
        .findFirst()
        .orElseThrow();
  }

  public long states() {
    Result search = get(Claim.Kind.EXPLORATION);
    assertThat(search.evidence()).as(search.headline()).isInstanceOf(Evidence.Counts.class);
    return ((Evidence.Counts) search.evidence()).states().longValueExact();
  }

  public static Run run(Result result) {
    assertThat(result.verdict()).as(result.headline()).isEqualTo(Verdict.FAILS);
    return ((Evidence.Counterexample) result.evidence()).run();
  }
}
