package dev.frieze.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Times SymmetryProver and Frieze, as whole processes, on each model of a folder. Prints Markdown.
 */
public final class SynthesisBenchmark {

  private static final int DEFAULT_LIMIT_SECONDS = 1800;

  private static final List<List<String>> MODES =
      List.of(
          List.of(),
          List.of("--no-hints"),
          List.of("--engine", "sat"),
          List.of("--engine", "sat", "--no-hints"));

  private final Path peer;
  private final int limit;
  private final Path scratch;

  private SynthesisBenchmark(Path peer, int limit, Path scratch) {

    this.peer = peer;
    this.limit = limit;
    this.scratch = scratch;
  }

  /** Takes the peer's folder, the models' folder, and perhaps a limit in seconds. */
  public static void main(String[] arguments) throws IOException {
    Path scratch = Files.createTempDirectory("frieze");
    int limit = arguments.length > 2 ? Integer.parseInt(arguments[2]) : DEFAULT_LIMIT_SECONDS;
    SynthesisBenchmark benchmark =
        new SynthesisBenchmark(Path.of(arguments[0]).toRealPath(), limit, scratch);
    System.out.println(
        "| Model | Peer | Frieze | `--no-hints` | `--engine sat` | Both |\n|---|---|---|---|---|---|");
    for (Path model : files(Path.of(arguments[1]))) {
      System.out.println(benchmark.row(model));
    }
    for (Path left : files(scratch)) {
      Files.delete(left);
    }
    Files.delete(scratch);
  }

  private String row(Path original) throws IOException {
    // The peer writes beside its input, and takes only a relative path.
    Path model = Files.copy(original, scratch.resolve(original.getFileName()));
    ProcessBuilder published =
        new ProcessBuilder("sh", "run", "-f", peer.relativize(model).toString());
    Timing theirs = Timing.median(published.directory(peer.toFile()), limit).expecting("is found");
    StringJoiner row = new StringJoiner(" | ", "| ", " |");
    row.add(original.getFileName().toString().replace(".txt", "")).add(theirs.time());
    for (List<String> mode : MODES) {
      ProcessBuilder command = Timing.frieze("synthesize", model.toString());
      command.command().addAll(mode);
      command.environment().put("FRIEZE_JAVA_OPTIONS", "-Xmx512m");
      Timing ours = Timing.median(command, limit).expecting("verified");
      row.add(ours.cutOff() ? "no answer" : ours.time() + " (" + theirs.over(ours) + ")");
    }
    return row.toString();
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
