package dev.frieze.cli;

import dev.frieze.analysis.Annotations;
import dev.frieze.analysis.Attempt;
import dev.frieze.model.Budget;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code frieze annotate}. */
@Command(description = "Shows the channel diagram's symmetries, and each rule's partition.")
final class AnnotateCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A process model.")
  String file = "";

  @Mixin CommonOptions options = new CommonOptions();

  private final Console console;

  AnnotateCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    try (Printout printout = new Printout(console, options)) {
      Input input = printout.read(file);
      annotations(input, printout.budget().orWithin(Attempt.DEFAULT_TIME))
          .all()
          .forEach(result -> printout.add(input, result));
      return printout.finish();
    }
  }

  static Annotations annotations(Input input, Budget budget) {
    return new Annotations(
        input
            .analysis()
            .instance()
            .orElseThrow(
                () ->
                    new BadInput(
                        input.source().name()
                            + ": a word-level model has no processes or channels; 'frieze synthesize' finds its symmetries")),
        budget);
  }
}
