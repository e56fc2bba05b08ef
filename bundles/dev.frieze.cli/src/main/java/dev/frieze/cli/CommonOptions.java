package dev.frieze.cli;

import dev.frieze.language.text.Accents;
import dev.frieze.model.Budget;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command takes. */
final class CommonOptions {
  private static final double LONGEST_SECONDS = 1e9;

  @Option(
      names = "-p",
      paramLabel = "NAME=VALUE",
      description = "Sets a parameter of the model. May be repeated.")
  List<String> parameters = new ArrayList<>();

  @Option(names = "--json", description = "Prints the results as one JSON object.")
  boolean json;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Limits the whole command. Default: 30 for each claim about all sizes.")
  @Nullable String timeout;

  @Option(names = "--threads", paramLabel = "K", description = "Default: one for each core.")
  @Nullable Integer threads;

  Budget budget(Console console) {
    Budget budget = Budget.ofMachine().cancelledWhen(console.interrupted());
    budget = time().map(budget::within).orElse(budget);
    return threads == null ? budget : budget.withThreads(positive("--threads", threads));
  }

  Optional<Duration> time() {
    if (timeout == null) {
      return Optional.empty();
    }
    if (!timeout.matches("[0-9]*\\.?[0-9]+") || Double.parseDouble(timeout) == 0) {
      throw new BadInput(
          "frieze: --timeout must be a positive number of seconds, not '" + timeout + "'");
    }
    return Optional.of(
        Duration.ofNanos(Math.round(Math.min(Double.parseDouble(timeout), LONGEST_SECONDS) * 1e9)));
  }

  Map<String, Long> parameters() {
    Map<String, Long> values = new LinkedHashMap<>();
    for (String setting : parameters) {
      int sign = setting.lastIndexOf('=');
      String value = setting.substring(sign + 1).strip();
      if (sign < 1 || !value.matches("-?[0-9]+")) {
        throw new BadInput(
            "frieze: -p " + setting + ": expected a name and a whole number, as in -p n=5");
      }
      if (new BigInteger(value).bitLength() >= Long.SIZE) {
        throw new BadInput("frieze: -p " + setting + ": this number is too large");
      }
      String name = Accents.composed(setting.substring(0, sign).strip());
      if (values.put(name, Long.valueOf(value)) != null) {
        throw new BadInput("frieze: -p " + name + " is given twice");
      }
    }
    return values;
  }

  static int positive(String option, int value) {
    if (value < 1) {
      throw new BadInput("frieze: " + option + " must be at least 1");
    }
    return value;
  }
}
