package dev.frieze.cli;

import dev.frieze.diagram.SweepHistory;
import dev.frieze.diagram.SweepPlot;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Instance;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --plot}, which draws the progress events of a sweep-line. */
final class PlotOption {
  @Option(
      names = "--plot",
      paramLabel = "FILE.svg",
      description = "Draws the states that the sweep-line holds, over time.")
  @Nullable Path file;

  private final SweepHistory history = new SweepHistory();

  private String title = "";

  /** Refuses now what could not be written after a long search, or would overwrite a model. */
  Budget listening(Input input, Budget budget) {
    if (file == null) {
      return budget;
    }
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw new BadInput("frieze: --plot " + file + ": the name must end in .svg");
    }
    new OutputFile(file).check(input);
    title = input.model().name() + input.analysis().instance().map(Instance::where).orElse("");
    return budget.reportingTo(history.andThen(budget::report));
  }

  void write() {
    if (file != null) {
      new OutputFile(file).write(new SweepPlot(history.moments()).svg(title));
    }
  }
}
