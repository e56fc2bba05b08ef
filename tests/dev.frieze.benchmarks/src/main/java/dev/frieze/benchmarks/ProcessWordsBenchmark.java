package dev.frieze.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Result;
import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Model;
import dev.frieze.model.process.Irregular;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Times the compiler to words and two claims on process models: warm, with nothing cached. */
public final class ProcessWordsBenchmark {
  private static final int RUNS = 15;
  private static final Budget BUDGET = Budget.ofMachine();

  private ProcessWordsBenchmark() {}

  /** Takes the models' files, and prints a table. */
  public static void main(String[] files) throws IOException {
    System.out.println("| Model | Letters | Compile | `rotation` | `full` |");
    System.out.println("|---|---|---|---|---|");
    for (String file : files) {
      Model model = Models.read(Source.read(Path.of(file)), BUDGET).system().orElseThrow();
      Supplier<Optional<Integer>> letters =
          () ->
              Irregular.orEmpty(() -> new Analysis(model).words(BUDGET).system().alphabet().size());
      System.out.println(
          Stream.of(
                  model.name(),
                  letters.get().map(String::valueOf).orElse("no words"),
                  letters.get().isPresent() ? median(letters) : "",
                  claim("rotation", model),
                  claim("full", model))
              .collect(joining(" | ", "| ", " |")));
    }
  }

  private static String claim(String pattern, Model model) {
    Claim claim = Models.claim(pattern, model, BUDGET);
    Supplier<Result> check = () -> new Analysis(model).check(claim, BUDGET);
    return check.get().verdict().toString().toLowerCase(Locale.ROOT) + ", " + median(check);
  }

  /** Of the runs that follow as many to warm up. */
  private static String median(Supplier<?> work) {
    long[] times = new long[RUNS];
    for (int run = 0; run < 2 * RUNS; run++) {
      long start = System.nanoTime();
      requireNonNull(work.get());
      times[run % RUNS] = System.nanoTime() - start;
    }
    Arrays.sort(times);
    return String.format(Locale.ROOT, "%.1f ms", times[RUNS / 2] / 1e6);
  }
}
