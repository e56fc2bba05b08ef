package dev.frieze.cli;

import dev.frieze.diagram.SweepHistory;
import dev.frieze.diagram.SweepPlot;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Instance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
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

  /** Refuses now what could not be written after a long search, or would overwrite a model. */
  Budget listening(Budget budget) {
    if (file == null) {
      return budget;
    }
    Path folder = Objects.requireNonNullElse(file.getParent(), Path.of("."));
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw new BadInput("frieze: --plot " + file + ": the name must end in .svg");
    }
    if (!Files.isDirectory(folder)) {
      throw new BadInput("frieze: --plot " + file + ": no such folder");
    }
    if (Files.isDirectory(file) || !Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new BadInput("frieze: --plot " + file + ": cannot be written");
    }
    return budget.reportingTo(history.andThen(budget::report));
  }

  void write(Input input) {
    if (file != null) {
      String title =
          input.model().name() + input.analysis().instance().map(Instance::where).orElse("");
      try {
        Files.writeString(file, new SweepPlot(history.moments()).svg(title));
      } catch (IOException failure) {
        throw new BadInput(
            "frieze: --plot " + file + ": cannot be written: " + failure.getMessage());
      }
    }
  }
}
