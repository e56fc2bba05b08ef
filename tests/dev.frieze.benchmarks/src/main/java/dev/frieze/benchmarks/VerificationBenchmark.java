package dev.frieze.benchmarks;

import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Pattern;
import dev.frieze.model.WordSystem;
import dev.frieze.symmetry.Refutation;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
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
 * Verifies a library pattern on a published model, from the model as read and with nothing cached.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-Xmx512m", "-XX:+UseSerialGC"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class VerificationBenchmark {
  @Param("")
  public String folder = "";

  @Param({"Herman", "Israeli", "CoffeeCan", "ResourceAllocator", "DiningPhilosopher"})
  public String model = "";

  @Param({"rotation", "reflection", "full fixing 1"})
  public String pattern = "";

  private Supplier<Optional<Refutation>> verification = Optional::empty;

  @Setup
  public void read() throws IOException {
    Budget budget = Budget.ofMachine();
    WordSystem system =
        (WordSystem)
            Models.read(Source.read(Path.of(folder, model + ".txt")), budget)
                .system()
                .orElseThrow();
    Pattern claimed = Models.claim(pattern, system, budget).pattern();
    verification =
        () -> new Verifier(system, Structure.of(system, budget)).refute(claimed, false, budget);
  }

  @Benchmark
  public Optional<Refutation> verify() {
    return verification.get();
  }
}
