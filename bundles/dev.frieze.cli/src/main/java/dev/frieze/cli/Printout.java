package dev.frieze.cli;

import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.FoundPushdown;
import dev.frieze.analysis.Partitions;
import dev.frieze.analysis.Result;
import dev.frieze.cli.json.ResultJson;
import dev.frieze.language.print.Blocks;
import dev.frieze.language.print.Pushdowns;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.model.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Collects the results of one command, and prints each as text or all of them as JSON. */
final class Printout implements AutoCloseable {
  private final Console console;
  private final boolean json;
  private final Map<String, Long> parameters;
  private final StatusLine status;
  private final Budget budget;
  private final List<ResultJson.Entry> results = new ArrayList<>();

  Printout(Console console, CommonOptions options) {
    Budget plain = options.budget(console);
    this.console = console;
    this.json = options.json;
    this.parameters = options.parameters();
    this.status = new StatusLine(console);
    this.budget = plain.reportingTo(status::show);
  }

  Budget budget() {
    return budget;
  }

  /**
   * A model is read in full even when the time is up, so that each of its claims gets an answer.
   */
  Input read(String file) {
    return Input.read(file, parameters, forReading(), console);
  }

  Budget forReading() {
    return Budget.ofMachine().cancelledWhen(console.interrupted()).within(Attempt.DEFAULT_TIME);
  }

  void add(Input input, Result result) {
    status.clear();
    results.add(new ResultJson.Entry(input.source(), input.analysis().alphabet(), result));
    if (!json) {
      console.say(text(input, result));
    }
  }

  /** Prints what is left to print, and returns the exit status. */
  int finish() {
    if (json) {
      ResultJson.print(results, console.out());
    }
    return Status.of(results.stream().map(ResultJson.Entry::result).toList());
  }

  @Override
  public void close() {
    status.close();
  }

  static String text(Input input, Result result) {
    List<String> lines = new ArrayList<>(result.details());
    if (result.evidence() instanceof Evidence.Found found && !found.declarable()) {
      found
          .transducer()
          .ifPresent(
              pattern ->
                  lines.addAll(
                      Blocks.transducer(result.claim().name(), pattern, input.analysis().alphabet())
                          .lines()
                          .toList()));
    }
    if (result.evidence() instanceof Partitions partitions) {
      lines.addAll(0, partitions.causes(input.source().text()));
    }
    if (result.evidence() instanceof FoundPushdown found) {
      Pushdowns.of(result.claim().name(), found.pattern(), input.analysis().alphabet())
          .lines()
          .forEach(lines::add);
    }
    result
        .culprit()
        .map(
            culprit ->
                Excerpt.of(input.source(), Diagnostic.error(culprit.range(), culprit.reason())))
        .ifPresent(excerpt -> lines.addAll(excerpt.lines().toList()));
    return Excerpt.place(input.source(), result.claim().range())
        + result.headline()
        + lines.stream().map(line -> "\n  " + line).collect(joining());
  }
}
