package dev.frieze.cli;

import dev.frieze.analysis.Annotations;
import dev.frieze.analysis.Attempt;
import dev.frieze.model.Budget;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code frieze annotate}. */
@Command(description = "Shows the channel diagram's symmetries, and each rule's partition.")
final class AnnotateCommand extends ReportingCommand {
  @Parameters(paramLabel = "FILE", description = "A process model.")
  String file = "";

  AnnotateCommand(Console console) {
    super(console);
  }

  @Override
  void report(Printout printout) {

    Input input = printout.read(file);
    annotations(input, printout.budget().orWithin(Attempt.DEFAULT_TIME))
        .all()
        .forEach(result -> printout.add(input, result));
  }

  static Annotations annotations(Input input, Budget budget) {
    return new Annotations(
        input.instance(
            "a word-level model has no processes or channels; 'frieze synthesize' finds its symmetries"),
        budget);
  }
}
