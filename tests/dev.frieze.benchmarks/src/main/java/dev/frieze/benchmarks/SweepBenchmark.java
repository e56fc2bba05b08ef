package dev.frieze.benchmarks;

import dev.frieze.analysis.Conformance;
import dev.frieze.ide.sweep.SweepWatch;
import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.Model;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.oracle.OpenFst;
import dev.frieze.oracle.process.PlainLanguage;
import dev.frieze.oracle.process.StateGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Times {@code compare} beside {@code --no-sweep} and OpenFst. Prints Markdown. */
public final class SweepBenchmark {
  private static final int LIMIT_SECONDS = 600;
  private static final int LONG_SECONDS = 3;
  private static final String SMALL_HEAP = "-Xmx64m";
  private static final String HOLDS = "\"verdict\":\"holds\"";
  private static final int WATCHED_RUNS = 5;
  private static final int FRAME_MILLISECONDS = 250;

  /** An example, the parameter that scales it, its other one, and perhaps a second model. */
  private record Work(
      String name, String size, long value, Map<String, Long> others, Optional<String> service) {
    Map<String, Long> parameters(int times) {
      Map<String, Long> all = new TreeMap<>(others);
      all.put(size, value * times);
      return all;
    }

    Timing time(int times, String heap, String... words) {
      ProcessBuilder command = Timing.frieze(words);
      command.command().addAll(List.of(file(name).toString(), "--json"));
      service.ifPresent(
          second -> command.command().addAll(List.of("--service", file(second).toString())));
      parameters(times)
          .forEach((key, number) -> command.command().addAll(List.of("-p", key + "=" + number)));
      command.environment().put("FRIEZE_JAVA_OPTIONS", heap);
      return median(command).expecting(HOLDS);
    }
  }

  private static final List<Work> WORKS =
      List.of(
          new Work("stop-and-wait", "numbers", 20_000, Map.of("slots", 4L), Optional.empty()),
          new Work("bulk-transfer", "segments", 20_000, Map.of("slots", 4L), Optional.empty()),
          new Work(
              "sliding-window/protocol",
              "numbers",
              200,
              Map.of(),
              Optional.of("sliding-window/service")));

  private SweepBenchmark() {}

  /**
   * Takes a table (sweep, explore, openfst or view), a folder that keeps the exported graphs, and
   * perhaps a part of some rows' names.
   */
  public static void main(String[] arguments) throws IOException {
    String wanted = arguments.length > 2 ? arguments[2] : "";
    for (Work work : WORKS.stream().filter(each -> each.name().contains(wanted)).toList()) {
      List<String> cells =
          switch (arguments[0]) {
            case "sweep" -> scaling(work);
            case "explore" -> work.service().isPresent() ? List.of() : exploring(work);
            case "openfst" -> besideOpenFst(work, Files.createDirectories(Path.of(arguments[1])));
            case "view" -> work.service().isPresent() ? List.of() : watched(work);
            default -> throw new IllegalArgumentException("no table " + arguments[0]);
          };
      if (!cells.isEmpty()) {
        System.out.println("| " + work.name() + " | " + String.join(" | ", cells) + " |");
      }
    }
  }

  private static List<String> scaling(Work work) {
    Timing swept = work.time(1, SMALL_HEAP, "compare");
    Timing larger = work.time(10, SMALL_HEAP, "compare");
    Timing plain = work.time(1, "", "compare", "--no-sweep");
    return List.of(
        count(plain, "states"),
        count(swept, "peakStates"),
        cost(swept),
        count(larger, "peakStates"),
        cost(larger) + " (" + larger.over(swept) + ")",
        cost(plain) + " (" + plain.over(swept) + ")");
  }

  private static List<String> exploring(Work work) {
    Timing swept = work.time(1, SMALL_HEAP, "explore", "--sweep");
    Timing larger = work.time(10, SMALL_HEAP, "explore", "--sweep");
    Timing plain = work.time(1, "", "explore");
    return List.of(
        count(swept, "peakStates"),
        cost(swept),
        count(larger, "peakStates"),
        cost(larger) + " (" + larger.over(swept) + ")",
        cost(plain) + " (" + plain.over(swept) + ")");
  }

  /** OpenFst's time is the sum over its commands, and its memory that of the largest. */
  private static List<String> besideOpenFst(Work work, Path folder) throws IOException {
    String stem = work.name().replace('/', '-');
    Path protocol = folder.resolve(stem + ".fst");
    Path service = folder.resolve(stem + "-service.fst");
    if (!Files.exists(service)) {
      Instance instance = instance(work.name(), work.parameters(1));
      List<String> events = instance.system().events().letters();
      OpenFst.compile(PlainLanguage.of(StateGraph.of(instance)).inOpenFstText(events), protocol);
      PlainLanguage words =
          work.service().isPresent()
              ? PlainLanguage.of(StateGraph.of(instance(work.service().get(), Map.of())))
              : PlainLanguage.ofService(instance.system());
      OpenFst.compile(words.inOpenFstText(events), service);
    }
    List<Timing> steps =
        OpenFst.commands(protocol, service).stream()
            .map(command -> median(new ProcessBuilder(command)).expecting(""))
            .toList();
    Timing theirs =
        new Timing(
            steps.stream().mapToDouble(Timing::seconds).sum(),
            steps.stream().mapToLong(Timing::megabytes).max().orElseThrow(),
            steps.stream().anyMatch(Timing::cutOff),
            0,
            "");
    Timing ours = work.time(1, "", "compare");
    return List.of(
        cost(ours),
        cost(theirs),
        theirs.over(ours),
        String.format(Locale.ROOT, "%.1fx", (double) theirs.megabytes() / ours.megabytes()));
  }

  /** In one warm JVM and in turns: alone, and with the view's watch and its frames. */
  private static List<String> watched(Work work) throws IOException {
    Instance instance = instance(work.name(), work.parameters(1));
    Consumer<Budget> search =
        budget -> Conformance.of(instance).decide(CompareOptions.DEFAULT, budget);
    double[] alone = new double[WATCHED_RUNS];
    double[] followed = new double[WATCHED_RUNS];
    for (int run = 0; run < WATCHED_RUNS; run++) {
      alone[run] = seconds(() -> search.accept(Budget.ofMachine()));
      SweepWatch watch = new SweepWatch();
      Timer frames = new Timer(true);
      frames.schedule(
          new TimerTask() {
            @Override
            public void run() {
              watch.frame();
            }
          },
          0,
          FRAME_MILLISECONDS);
      followed[run] = seconds(() -> watch.follow(instance, Budget.ofMachine(), search));
      frames.cancel();
    }
    Arrays.sort(alone);
    Arrays.sort(followed);
    return Stream.of(alone, followed)
        .map(times -> String.format(Locale.ROOT, "%.2f s", times[WATCHED_RUNS / 2]))
        .toList();
  }

  /** Of three runs, unless the first is long. */
  private static Timing median(ProcessBuilder command) {
    Timing first = Timing.of(command, LIMIT_SECONDS);
    return first.seconds() > LONG_SECONDS
        ? first
        : Timing.median(
            List.of(first, Timing.of(command, LIMIT_SECONDS), Timing.of(command, LIMIT_SECONDS)));
  }

  private static double seconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  private static Instance instance(String name, Map<String, Long> parameters) throws IOException {
    Model model = Models.read(Source.read(file(name)), Budget.ofMachine()).system().orElseThrow();
    return Instance.of((ProcessSystem) model, parameters);
  }

  private static Path file(String name) {
    return Timing.root().resolve("examples").resolve(name + ".frieze");
  }

  private static String count(Timing timing, String field) {
    return String.format(
        Locale.ROOT, "%,d", Long.parseLong(timing.find("\"" + field + "\":([0-9]+)")));
  }

  private static String cost(Timing timing) {
    return String.format(Locale.ROOT, "%s, %,d MB", timing.time(), timing.megabytes());
  }
}
