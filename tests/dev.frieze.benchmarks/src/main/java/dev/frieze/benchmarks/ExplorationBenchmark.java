package dev.frieze.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times {@code explore} beside Spin and Rumur, as whole processes. Prints Markdown. */
public final class ExplorationBenchmark {
  private static final int LIMIT_SECONDS = 120;
  private static final int TURNS = 5;
  private static final String DONE = "explored all";
  private static final String STATES = DONE + " ([0-9,]+)";

  /**
   * @param twin its name is that of the example too
   * @param mode Rumur's symmetry reduction; "off" for Spin
   * @param depth enough for Spin's stack
   * @param parameters the first is the twin's N
   */
  private record Work(String twin, String mode, int depth, String parameters) {
    String name() {
      return twin.substring(0, twin.indexOf('.')) + " " + parameters;
    }
  }

  private static final List<Work> BESIDE_PEERS =
      List.of(
          new Work("philosophers.pml", "off", 15_000_000, "n=15"),
          new Work("filter.m", "off", 0, "n=6"),
          new Work("mcs.m", "off", 0, "n=7"),
          new Work("filter.m", "heuristic", 0, "n=9"),
          new Work("mcs.m", "heuristic", 0, "n=9"),
          new Work("filter.m", "exhaustive", 0, "n=7"),
          new Work("directory.m", "off", 0, "n=4"),
          new Work("directory.m", "heuristic", 0, "n=6"),
          new Work("election.pml", "off", 1000, "n=11"),
          new Work("pipeline.pml", "off", 4_000_000, "slots=60 numbers=16"));

  private ExplorationBenchmark() {}

  /**
   * Takes the folder of the twins that are not the project's own, and perhaps a part of some rows'
   * names.
   */
  public static void main(String[] arguments) throws IOException {
    String wanted = arguments.length > 1 ? arguments[1] : "";
    Path scratch = Files.createTempDirectory("frieze");
    System.out.println(
        "| Work | States | Frieze | Peer | Its states | Its time | Its build | Ratio |\n|---|---|---|---|---|---|---|---|");
    BESIDE_PEERS.stream()
        .filter(work -> work.name().contains(wanted))
        .forEach(
            work -> System.out.println(row(work, Path.of(arguments[0]).toAbsolutePath(), scratch)));
    System.out.println("\n| Work | n=50 | n=100 | n=200 |\n|---|---|---|---|");
    Stream.of("token-mutex", "mesi", "queue-lock")
        .filter(example -> example.contains(wanted))
        .map(
            example ->
                IntStream.of(50, 100, 200)
                    .mapToObj(n -> explore(example + " n=" + n, "group").time())
                    .collect(joining(" | ", "| " + example + " | ", " |")))
        .forEach(System.out::println);
    System.out.println("\n| Work | One thread | Two | Ratio |\n|---|---|---|---|");
    Stream.of("threads philosophers n=15", "threads filter n=6")
        .filter(name -> name.contains(wanted))
        .forEach(name -> threads(name.substring(name.indexOf(' ') + 1)));
    Timing.of(new ProcessBuilder("rm", "-r", scratch.toString()), LIMIT_SECONDS).expecting("");
  }

  private static String row(Work work, Path twins, Path scratch) {
    Timing ours = explore(work.name(), work.mode().equals("off") ? "none" : "group");
    long states = Long.parseLong(ours.find(STATES).replace(",", ""));
    long size = Long.parseLong(work.parameters().replaceAll("^\\w+=| .*", ""));
    Path own = Timing.root().resolve("tests/dev.frieze.benchmarks/twins").resolve(work.twin());
    Path twin = Files.exists(own) ? own : twins.resolve(work.twin());
    List<Checkers.Checker> checkers =
        work.twin().endsWith(".pml")
            ? Checkers.spin(twin, size, states, work.depth(), scratch)
            : List.of(Checkers.rumur(twin, size, work.mode(), states, scratch));
    Map.Entry<Checkers.Checker, Timing> best =
        checkers.stream()
            .map(
                checker ->
                    Map.entry(
                        checker,
                        Timing.median(checker.command(), LIMIT_SECONDS)
                            .expecting(checker.success())))
            .min(Comparator.comparingDouble(entry -> entry.getValue().seconds()))
            .orElseThrow();
    Timing theirs = best.getValue();
    return String.format(
        Locale.ROOT,
        "| %s | %,d | %s, %d MB | %s | %s | %s, %d MB | %s | %s |",
        work.name(),
        states,
        ours.time(),
        ours.megabytes(),
        best.getKey().name(),
        theirs.cutOff()
            ? "?"
            : String.format(
                Locale.ROOT, "%,d", Long.parseLong(theirs.find(best.getKey().states()))),
        theirs.time(),
        theirs.megabytes(),
        best.getKey().build().time(),
        theirs.over(ours));
  }

  /** The two take turns, so that a slow spell of the machine falls on both. */
  private static void threads(String work) {
    List<Timing> alone = new ArrayList<>();
    List<Timing> together = new ArrayList<>();
    for (int turn = 0; turn < TURNS; turn++) {
      alone.add(Timing.of(command(work, "none", 1), LIMIT_SECONDS).expecting(DONE));
      together.add(Timing.of(command(work, "none", 2), LIMIT_SECONDS).expecting(DONE));
    }
    Timing one = Timing.median(alone);
    Timing two = Timing.median(together);
    System.out.println(
        "| " + work + " | " + one.time() + " | " + two.time() + " | " + one.over(two) + " |");
  }

  private static Timing explore(String work, String reduction) {
    return Timing.median(command(work, reduction, 2), LIMIT_SECONDS).expecting(DONE);
  }

  /** The work is the name of an example, and then its parameters. */
  private static ProcessBuilder command(String work, String reduction, int threads) {
    List<String> words = List.of(work.split(" ", -1));
    Path model = Timing.root().resolve("examples").resolve(words.get(0) + ".frieze");
    ProcessBuilder command =
        Timing.frieze(
            "explore",
            model.toString(),
            "--reduction",
            reduction,
            "--threads",
            String.valueOf(threads));
    words.stream().skip(1).forEach(parameter -> command.command().addAll(List.of("-p", parameter)));
    return command;
  }
}
