package dev.frieze.cli;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.automata.Transducer;
import dev.frieze.diagram.Dot;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Layout;
import dev.frieze.diagram.Svg;
import dev.frieze.language.Models;
import dev.frieze.language.print.Blocks;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Goal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Pattern;
import dev.frieze.model.Symmetry;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze export}. */
@Command(description = "Converts a model, or draws one of its transducers, on standard output.")
final class ExportCommand implements Callable<Integer> {
  /** What can be written. */
  enum Format {
    FRIEZE,
    SVG,
    DOT,
    JSON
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
          "One action, transducer, pushdown or goal. Default: the model, or a drawing of all its steps.")
  @Nullable String name;

  @Option(
      names = "--pattern",
      paramLabel = "PATTERN",
      description = "The transducer of a pattern, such as 'rotation fixing 1'.")
  @Nullable String pattern;

  @Mixin CommonOptions options = new CommonOptions();

  private final Console console;

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (name != null && pattern != null) {
      throw new BadInput("frieze: give --name or --pattern, not both");
    }
    Budget budget = options.budget(console).orWithin(Attempt.DEFAULT_TIME);
    Input input = Input.read(file, options.parameters(), budget, console);
    WordSystem system = input.analysis().wordSystem(budget);
    if (name != null) {
      return named(name, input, budget);
    }
    if (pattern != null) {
      Transducer transducer =
          Analysis.transducer(
                  ((Symmetry) input.claim(pattern, budget)).pattern(), system.alphabet(), budget)
              .orElseThrow(() -> new BadInput("frieze: '" + pattern + "' is no finite transducer"));
      return print(
          part(new Pattern.Regular(pattern.strip(), transducer), system.alphabet(), budget));
    }
    return print(
        switch (format) {
          case FRIEZE -> Models.toFrieze(input.source());
          case JSON -> AutomatonJson.of(system) + "\n";
          case SVG, DOT ->
              part(
                  new Pattern.Regular(system.name(), system.steps(budget)),
                  system.alphabet(),
                  budget);
        });
  }

  private int synthesized(Goal goal, Input input, Budget budget) {
    Result result = input.analysis().check(goal, budget);
    if (result.evidence() instanceof Evidence.Found found && found.transducer().isPresent()) {
      return print(
          part(
              new Pattern.Regular(goal.name(), found.transducer().get()),
              input.analysis().wordSystem(budget).alphabet(),
              budget));
    }
    console.err().println(Printout.text(input, result));
    return result.verdict() == Verdict.FAILS ? Status.REFUTED : Status.UNDECIDED;
  }

  private int named(String wanted, Input input, Budget budget) {
    List<String> known = new ArrayList<>();
    for (Pattern.Written part : written(input.analysis().wordSystem(budget))) {
      if (part.name().equals(wanted)) {
        return print(part(part, input.analysis().wordSystem(budget).alphabet(), budget));
      }
      known.add(part.name());
    }
    for (Goal goal : input.analysis().wordSystem(budget).goals()) {
      if (goal.name().equals(wanted)) {
        return synthesized(goal, input, budget);
      }
      known.add(goal.name());
    }
    throw new BadInput(file + ": nothing is named '" + wanted + "'" + NearMiss.hint(wanted, known));
  }

  private static List<Pattern.Written> written(WordSystem system) {
    return Stream.concat(
            system.patterns().stream(),
            system.actions().stream()
                .map(action -> new Pattern.Regular(action.name(), action.steps())))
        .toList();
  }

  private String part(Pattern.Written part, Alphabet alphabet, Budget budget) {
    Supplier<Graph> graph =
        () ->
            part instanceof Pattern.Regular regular
                ? Graph.of(part.name(), regular.transducer(), alphabet)
                : Graph.of(part.name(), (Pattern.Stacked) part, alphabet);
    return switch (format) {
      case SVG -> Svg.of(Layout.of(graph.get(), budget));
      case DOT -> Dot.of(graph.get());
      case JSON -> AutomatonJson.of(part, alphabet) + "\n";
      case FRIEZE -> {
        if (!(part instanceof Pattern.Regular regular)) {
          throw new BadInput(
              "frieze: a pushdown is Frieze source already; leave out --name for the whole model");
        }
        yield Blocks.transducer(part.name(), regular.transducer(), alphabet) + "\n";
      }
    };
  }

  private int print(String text) {
    console.out().print(text);
    return Status.HOLDS;
  }
}
