package dev.frieze.cli;

import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Prose;
import dev.frieze.diagram.Dot;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Layout;
import dev.frieze.diagram.Look;
import dev.frieze.diagram.Svg;
import dev.frieze.language.Models;
import dev.frieze.language.text.Accents;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Irregular;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze export}. */
@Command(description = "Converts a model, or draws its channels or a transducer.")
final class ExportCommand implements Callable<Integer> {
  /** What can be written. */
  enum Format {
    FRIEZE,
    SVG,
    DOT,
    JSON;

    /** For the two formats that are drawings. */
    String draw(Graph graph, Look look, Budget budget) {
      return this == SVG ? Svg.of(Layout.of(graph, budget), look) : Dot.of(graph, look);
    }
  }

  @Parameters(paramLabel = "FILE", description = "A .frieze, SymmetryProver or safety-prover file.")
  String file = "";

  @Option(
      names = "--format",
      required = true,
      paramLabel = "frieze|svg|dot|json",
      description = "What to write.")
  Format format = Format.FRIEZE;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description =
          "One action, transducer, pushdown or goal, or the proof of an invariant. Default: the model; as a drawing, all its steps or its channel diagram.")
  @Nullable String name;

  @Option(
      names = "--pattern",
      paramLabel = "PATTERN",
      description = "The transducer of a pattern, such as 'rotation fixing 1'.")
  @Nullable String pattern;

  @Option(
      names = "--words",
      description = "A process model as the system of words that it compiles to.")
  boolean words;

  @Option(
      names = "--counters",
      description = "A fully symmetric process model as its counter program.")
  boolean counters;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Writes this file, whole or not at all. Default: standard output.")
  @Nullable Path output;

  @Mixin CounterFlags counterFlags = new CounterFlags();
  @Mixin CommonOptions options = new CommonOptions();

  private final Console console;

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Budget budget = options.budget(console).orWithin(Attempt.DEFAULT_TIME);
    Input input = Input.read(file, options.parameters(), budget, console);
    if (output == null) {
      console.out().print(text(input, budget));
      return Status.HOLDS;
    }
    OutputFile target = new OutputFile(output);
    target.check(input);
    target.write(text(input, budget));
    return Status.HOLDS;
  }

  private String text(Input input, Budget budget) {
    WordExport ofWords = new WordExport(input, format, budget);
    ProcessExport ofProcesses = new ProcessExport(input, format, budget);
    Map<String, Supplier<String>> asked = new LinkedHashMap<>();
    Optional.ofNullable(name)
        .map(Accents::composed)
        .ifPresent(text -> asked.put("--name", () -> ofWords.named(text)));
    Optional.ofNullable(pattern)
        .ifPresent(text -> asked.put("--pattern", () -> ofWords.pattern(text)));
    if (words) {
      asked.put("--words", ofWords::whole);
    }
    if (counters) {
      asked.put("--counters", () -> ofProcesses.counters(counterFlags.options()));
    }
    if (asked.size() > 1) {
      throw new BadInput(
          "frieze: give "
              + Prose.list(List.copyOf(asked.keySet()), "or")
              + (asked.size() == 2 ? ", not both" : ", not all"));
    }
    if (asked.isEmpty() && format == Format.FRIEZE) {
      return Models.toFrieze(input.source());
    }
    if (asked.isEmpty() && input.analysis().instance().isPresent()) {
      return ofProcesses.diagram();
    }
    try {
      return asked.values().stream().findFirst().orElse(ofWords::whole).get();
    } catch (Irregular irregular) {
      throw input.undecided(
          irregular.range(), "the model does not compile to words: " + irregular.getMessage());
    }
  }
}
