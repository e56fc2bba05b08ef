package dev.frieze.cli;

import dev.frieze.analysis.Analysis;
import dev.frieze.model.Goal;
import dev.frieze.model.SynthesisOptions;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze synthesize}. */
@Command(description = "Finds a pattern for each goal of the file or, if it has none, a symmetry.")
final class SynthesizeCommand extends ReportingCommand {
  @Parameters(paramLabel = "FILE", description = "A .frieze, SymmetryProver or safety-prover file.")
  String file = "";

  @Option(
      names = "--engine",
      paramLabel = "auto|sat",
      description = "'sat' is the bare loop of guess and refutation. Default: auto.")
  SynthesisOptions.Engine engine = SynthesisOptions.Engine.AUTO;

  @Option(
      names = "--max-states",
      paramLabel = "K",
      description = "Accepts only transducers of at most K states, deterministic on letter pairs.")
  @Nullable Integer mostStates;

  @Option(names = "--no-hints", description = "Drops search hints and keeps requirements.")
  boolean noHints;

  @Option(
      names = "--all",
      description =
          "Finds independent symmetries instead, and compares their group with the true ones.")
  boolean all;

  SynthesizeCommand(Console console) {
    super(console);
  }

  @Override
  void report(Printout printout) {
    SynthesisOptions search =
        new SynthesisOptions(
            engine,
            mostStates == null
                ? OptionalInt.empty()
                : OptionalInt.of(CommonOptions.positive("--max-states", mostStates)));

    Input input = printout.read(file);
    Analysis analysis = input.analysis();
    if (all) {
      analysis.synthesizeAll(search, printout.budget()).forEach(one -> printout.add(input, one));
      return;
    }
    for (Goal goal : input.model().goals()) {
      printout.add(
          input,
          analysis.synthesize(noHints ? goal.withoutHint() : goal, search, printout.budget()));
    }
  }
}
