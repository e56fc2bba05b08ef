package dev.frieze.cli;

import dev.frieze.analysis.Analysis;
import dev.frieze.model.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code frieze check}. */
@Command(description = "Decides every claim in the files.")
final class CheckCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A .frieze, SymmetryProver or safety-prover file.")
  List<String> files = new ArrayList<>();

  @Mixin CommonOptions options = new CommonOptions();

  private final Console console;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    try (Printout printout = new Printout(console, options)) {
      List<Input> inputs = files.stream().map(printout::read).toList();
      inputs.stream()
          .filter(input -> input.system().claims().isEmpty())
          .forEach(
              input ->
                  console
                      .err()
                      .println(
                          input.source().name()
                              + ": nothing to check; add a 'symmetry', 'invariant' or 'synthesize' line"));
      List<Analysis> analyses = inputs.stream().map(input -> new Analysis(input.system())).toList();
      // A search may use up all the time there is, so the other claims go first.
      for (boolean goals : new boolean[] {false, true}) {
        for (int i = 0; i < inputs.size(); i++) {
          Input input = inputs.get(i);
          Analysis analysis = analyses.get(i);
          input.system().claims().stream()
              .filter(claim -> (claim instanceof Goal) == goals)
              .forEachOrdered(
                  claim -> printout.add(input, analysis.check(claim, printout.budget())));
        }
      }
      return printout.finish();
    }
  }
}
