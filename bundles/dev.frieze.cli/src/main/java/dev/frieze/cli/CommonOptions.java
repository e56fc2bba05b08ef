package dev.frieze.cli;

import dev.frieze.model.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command takes. */
final class CommonOptions {
  private static final double LONGEST_SECONDS = 1e9;

  @Option(names = "-p", paramLabel = "NAME=VALUE", description = "Sets a parameter of the model.")
  List<String> parameters = new ArrayList<>();

  @Option(names = "--json", description = "Prints the results as one JSON object.")
  boolean json;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Limits the whole command. Default: 30 for each claim.")
  @Nullable String timeout;

  @Option(names = "--threads", paramLabel = "K", description = "Default: one for each core.")
  @Nullable Integer threads;

  Budget budget(Console console) {
    if (!parameters.isEmpty()) {
      throw new BadInput(
          "frieze: -p "
              + parameters.get(0)
              + ": unknown parameter; a word-level model has none, since it describes every size");
    }
    Budget budget = Budget.ofMachine().cancelledWhen(console.interrupted());
    if (timeout != null) {
      if (!timeout.matches("[0-9]*\\.?[0-9]+") || Double.parseDouble(timeout) == 0) {
        throw new BadInput(
            "frieze: --timeout must be a positive number of seconds, not '" + timeout + "'");
      }
      budget =
          budget.within(
              Duration.ofNanos(
                  Math.round(Math.min(Double.parseDouble(timeout), LONGEST_SECONDS) * 1e9)));
    }
    return threads == null ? budget : budget.withThreads(positive("--threads", threads));
  }

  static int positive(String option, int value) {
    if (value < 1) {
      throw new BadInput("frieze: " + option + " must be at least 1");
    }
    return value;
  }
}
