package dev.frieze.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times whole processes of Frieze and of safety-prover, and prints a Markdown table. */
public final class ProofBenchmark {
  private static final int LIMIT_SECONDS = 20;
  private static final String HEAP = "-Xmx1g";

  private ProofBenchmark() {}

  /** Takes the peer's class path and a folder of its models. */
  public static void main(String[] arguments) throws IOException {
    System.out.println(
        "| Model | Peer | Frieze | Ratio | Certificate's states |\n|---|---|---|---|---|");
    List<Double> ratios = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of(arguments[1]).toAbsolutePath())) {
      for (Path model : files.sorted().toList()) {
        ProcessBuilder prove = Timing.frieze("prove", model.toString());
        prove.environment().put("FRIEZE_JAVA_OPTIONS", HEAP);
        Timing frieze = Timing.median(prove, LIMIT_SECONDS).expecting("holds, for all sizes");
        Timing peer =
            Timing.median(
                    new ProcessBuilder(
                        "java", HEAP, "-cp", arguments[0], "main.Main", model.toString()),
                    LIMIT_SECONDS)
                .expecting("Successfully found an invariant");
        if (!peer.cutOff()) {
          ratios.add(peer.seconds() / frieze.seconds());
        }
        System.out.printf(
            "| %s | %s | %s | %s | %s |%n",
            model.getFileName().toString().replace(".txt", ""),
            peer.time(),
            frieze.time(),
            peer.over(frieze),
            frieze.find("(\\d+(?= states?\\.)|vacuous)"));
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%nGeometric mean of the %d that both decide: %.1fx%n",
        ratios.size(),
        Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(0)));
  }
}
