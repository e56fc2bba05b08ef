package dev.frieze.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code frieze check}. */
@Command(description = "Decides every claim in the files.")
final class CheckCommand extends ReportingCommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A .frieze, SymmetryProver or safety-prover file.")
  List<String> files = new ArrayList<>();

  CheckCommand(Console console) {
    super(console);
  }

  @Override
  void report(Printout printout) {

    List<Input> inputs = files.stream().map(printout::read).toList();
    inputs.stream()
        .filter(input -> input.model().claims().isEmpty() && !input.analysis().hasInstance())
        .forEach(
            input ->
                console.complain(
                    input.source().name()
                        + ": nothing to check; add a 'symmetry', 'invariant' or 'synthesize' line"));
    // A search for a pattern may use up all the time there is, so the other claims go first.
    inputs.forEach(
        input ->
            input
                .analysis()
                .checkAllButGoals(printout.budget(), result -> printout.add(input, result)));
    inputs.forEach(
        input ->
            input.analysis().checkGoals(printout.budget(), result -> printout.add(input, result)));
  }
}
