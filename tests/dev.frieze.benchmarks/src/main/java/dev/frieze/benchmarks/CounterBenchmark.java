package dev.frieze.benchmarks;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Result;
import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Model;
import dev.frieze.model.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * Counters on BDDs: whole processes in a heap of 2 GB beside the explicit engine, and the engine
 * alone beside plain BDDs.
 */
public final class CounterBenchmark {
  private static final int LIMIT_SECONDS = 60;
  private static final int RUNS = 15;

  private CounterBenchmark() {}

  /**
   * With no arguments, the whole processes. Otherwise pairs of an example and a size, for plain
   * BDDs.
   */
  public static void main(String[] arguments) throws IOException {
    if (arguments.length == 0) {
      wholeProcesses();
    }
    for (int i = 0; i + 1 < arguments.length; i += 2) {
      besidePlain(arguments[i], Long.parseLong(arguments[i + 1]));
    }
  }

  private static void wholeProcesses() {
    Timing yardstick = explore("phases", 4, "--reduction", "none");
    System.out.println("| Work | States | Time | Memory | Against the yardstick |");
    row("phases n=4, explicit", yardstick, yardstick);
    for (String instance :
        List.of("phases 100", "token-mutex 1000", "mesi 1000", "queue-lock 50")) {
      String[] words = instance.split(" ", 2);
      row(
          words[0] + " n=" + words[1],
          explore(words[0], Integer.parseInt(words[1]), "--engine", "bdd"),
          yardstick);
    }
  }

  private static Timing explore(String name, int n, String option, String value) {
    ProcessBuilder command =
        Timing.frieze("explore", example(name).toString(), "-p", "n=" + n, option, value);
    command.environment().put("FRIEZE_JAVA_OPTIONS", value.equals("bdd") ? "-Xmx2g" : "");
    return Timing.median(command, LIMIT_SECONDS).expecting("explored all");
  }

  private static void row(String work, Timing timing, Timing yardstick) {
    System.out.printf(
        "| %s | %s | %s | %d MB | %s |%n",
        work,
        timing.cutOff() ? "" : timing.find("explored all ([\\d,]+)"),
        timing.time(),
        timing.megabytes(),
        yardstick.over(timing));
  }

  /**
   * Counters run first, cold and then warm; plain BDDs run once, on the code that they have warmed.
   */
  private static void besidePlain(String name, long n) throws IOException {
    Model model =
        Models.read(Source.read(example(name)), Budget.ofMachine()).system().orElseThrow();
    Analysis analysis = new Analysis(model, Map.of("n", n));
    double[] counters =
        DoubleStream.generate(() -> seconds(analysis, ExploreOptions.Reduction.AUTO))
            .limit(RUNS)
            .toArray();
    double median = Arrays.stream(counters).sorted().toArray()[RUNS / 2];
    double plain = seconds(analysis, ExploreOptions.Reduction.NONE);
    if (Double.isInfinite(plain)) {
      System.out.printf("| %s n=%d | plain BDDs do not finish |%n", name, n);
      return;
    }
    System.out.printf(
        Locale.ROOT,
        "| %s n=%d | plain %.1f s | counters %.3f s at first, then %.3f s | %.0fx, then %.0fx |%n",
        name,
        n,
        plain,
        counters[0],
        median,
        plain / counters[0],
        plain / median);
  }

  /** Infinite unless all claims hold within the limit. */
  private static double seconds(Analysis analysis, ExploreOptions.Reduction reduction) {
    long start = System.nanoTime();
    List<Result> results =
        analysis.explore(
            new ExploreOptions(reduction, ExploreOptions.Engine.BDD, false),
            Budget.ofMachine().within(Duration.ofSeconds(LIMIT_SECONDS)));
    return results.stream().allMatch(result -> result.verdict().equals(Verdict.HOLDS))
        ? (System.nanoTime() - start) / 1e9
        : Double.POSITIVE_INFINITY;
  }

  private static Path example(String name) {
    return Timing.root().resolve("examples").resolve(name + ".frieze");
  }
}
