package dev.frieze.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Times SymmetryProver and Frieze, as whole processes, on each model of a folder. Prints Markdown.
 */
public final class SynthesisBenchmark {
  private static final int RUNS = 7;
  private static final int DEFAULT_LIMIT_SECONDS = 1800;

  /** A program that takes longer than this is run once. */
  private static final int REPEATED_SECONDS = 10;

  private static final List<List<String>> MODES =
      List.of(
          List.of(),
          List.of("--no-hints"),
          List.of("--engine", "sat"),
          List.of("--engine", "sat", "--no-hints"));

  /** A time that was cut off at the limit is a lower bound. */
  private record Timing(double seconds, boolean cutOff) {}

  private final Path frieze;
  private final Path peer;
  private final int limit;
  private final Path scratch;

  private SynthesisBenchmark(Path frieze, Path peer, int limit, Path scratch) {
    this.frieze = frieze;
    this.peer = peer;
    this.limit = limit;
    this.scratch = scratch;
  }

  /** Takes the launcher, the peer's folder, the models' folder, and perhaps a limit in seconds. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("frieze");
    int limit = arguments.length > 3 ? Integer.parseInt(arguments[3]) : DEFAULT_LIMIT_SECONDS;
    SynthesisBenchmark benchmark =
        new SynthesisBenchmark(
            Path.of(arguments[0]).toRealPath(), Path.of(arguments[1]).toRealPath(), limit, scratch);
    System.out.println(
        "| Model | Peer | Frieze | `--no-hints` | `--engine sat` | Both |\n|---|---|---|---|---|---|");
    for (Path model : files(Path.of(arguments[2]))) {
      System.out.println(benchmark.row(model));
    }
    for (Path left : files(scratch)) {
      Files.delete(left);
    }
    Files.delete(scratch);
  }

  private String row(Path original) throws IOException, InterruptedException {
    // The peer writes beside its input, and takes only a relative path.
    Path model = Files.copy(original, scratch.resolve(original.getFileName()));
    Timing theirs =
        median(List.of("sh", "run", "-f", peer.relativize(model).toString()), "is found");
    String bound = theirs.cutOff() ? "> " : "";
    StringJoiner row = new StringJoiner(" | ", "| ", " |");
    row.add(original.getFileName().toString().replace(".txt", ""))
        .add(String.format(Locale.ROOT, "%s%.2f s", bound, theirs.seconds()));
    for (List<String> mode : MODES) {
      Timing ours =
          median(
              Stream.concat(
                      Stream.of(frieze.toString(), "synthesize", model.toString()), mode.stream())
                  .toList(),
              "verified");
      row.add(
          ours.cutOff()
              ? "no answer"
              : String.format(
                  Locale.ROOT,
                  "%.2f s (%s%.1fx)",
                  ours.seconds(),
                  bound,
                  theirs.seconds() / ours.seconds()));
    }
    return row.toString();
  }

  private Timing median(List<String> command, String success)
      throws IOException, InterruptedException {
    List<Timing> timings = new ArrayList<>(List.of(time(command, success)));
    while (timings.size() < RUNS && timings.get(0).seconds() < REPEATED_SECONDS) {
      timings.add(time(command, success));
    }
    timings.sort(Comparator.comparingDouble(Timing::seconds));
    return timings.get(timings.size() / 2);
  }

  private Timing time(List<String> command, String success)
      throws IOException, InterruptedException {
    Path log = scratch.resolve("output.log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(peer.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("FRIEZE_JAVA_OPTIONS", "-Xmx512m");
    long start = System.nanoTime();
    Process process = builder.start();
    if (!process.waitFor(limit, TimeUnit.SECONDS)) {
      process.destroyForcibly().waitFor();
      return new Timing(limit, true);
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0 || !Files.readString(log).contains(success)) {
      throw new IllegalStateException(command + " found no pattern; see " + log);
    }
    return new Timing(seconds, false);
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
