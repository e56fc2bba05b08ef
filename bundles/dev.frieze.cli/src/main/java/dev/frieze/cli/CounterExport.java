package dev.frieze.cli;

import dev.frieze.analysis.Counters;
import dev.frieze.analysis.Evidence;
import dev.frieze.language.print.ProcessText;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.model.Budget;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.process.Instance;

/** {@code frieze export --counters}. */
final class CounterExport {
  private CounterExport() {}

  /** Returns the exit status. */
  static int write(
      Input input,
      ExportCommand.Format format,
      CounterOptions options,
      Budget budget,
      Console console) {
    if (format != ExportCommand.Format.FRIEZE) {
      throw new BadInput("frieze: a counter program is a model; use --format frieze");
    }
    Instance instance =
        input
            .analysis()
            .instance()
            .orElseThrow(
                () ->
                    new BadInput(
                        input.source().name()
                            + ": only a model of processes has a counter program"));
    Counters.Translation translation = Counters.translate(instance, options, budget);
    if (translation instanceof Counters.Program program) {
      console.out().print(ProcessText.of(program.system(), program.notes()));
      return Status.HOLDS;
    }
    Evidence.Culprit culprit = ((Counters.Refusal) translation).culprit();
    console
        .err()
        .println(
            Excerpt.of(
                input.source(),
                Diagnostic.error(
                    culprit.range(), "the model has no counter program: " + culprit.reason())));
    return Status.UNDECIDED;
  }
}
