package dev.frieze.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.frieze.ide.diagnostics.LiveDiagnostics;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What the editor does after a keystroke, on a ring of random rules with a true and a false claim.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 2)
public class EditingBenchmark {
  private static final int LETTERS = 8;

  @Param({"10", "100", "1000", "5000"})
  public int actions;

  private String text = "";

  @Setup
  public void write() {
    Random random = new Random(1);
    Supplier<String> pair = () -> random.nextInt(LETTERS) + "/" + random.nextInt(LETTERS);
    text =
        IntStream.range(0, LETTERS)
                .mapToObj(String::valueOf)
                .collect(joining(", ", "system Ring {\nletters ", "\n"))
            + IntStream.range(0, actions)
                .mapToObj(
                    i ->
                        "action a%1$d = any* %2$s %3$s any* | %3$s any* %2$s%n"
                            .formatted(i, pair.get(), pair.get()))
                .collect(joining())
            + "symmetry rotation\nsymmetry swap\n}";
  }

  @Benchmark
  public Diagnostic check() {
    List<Diagnostic> published = new ArrayList<>();
    LiveDiagnostics.check(new Source("ring.frieze", text), Budget.ofMachine(), published::addAll);
    if (published.size() != 1 || published.get(0).severity() != Diagnostic.Severity.ERROR) {
      throw new IllegalStateException("expected only swap to fail: " + published);
    }
    return published.get(0);
  }
}
