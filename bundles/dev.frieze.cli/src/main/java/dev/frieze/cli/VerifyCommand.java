package dev.frieze.cli;

import dev.frieze.analysis.Analysis;
import dev.frieze.model.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze verify}. */
@Command(description = "Decides the declared symmetries, or the ones given.")
final class VerifyCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A .frieze, SymmetryProver or safety-prover file.")
  String file = "";

  @Option(
      names = "--pattern",
      paramLabel = "PATTERN",
      description = "Such as 'full fixing 1' or 'rotation per action'. May be repeated.")
  List<String> patterns = new ArrayList<>();

  @Mixin CommonOptions options = new CommonOptions();

  private final Console console;

  VerifyCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    try (Printout printout = new Printout(console, options)) {
      Input input = printout.read(file);
      List<Symmetry> claims =
          patterns.isEmpty()
              ? input.system().claims(Symmetry.class)
              : patterns.stream().map(text -> input.claim(text, printout.forReading())).toList();
      if (claims.isEmpty()) {
        throw new BadInput(
            file
                + ": declares no symmetry; give one with --pattern, or let 'frieze synthesize' find one");
      }
      Analysis analysis = new Analysis(input.system());
      claims.forEach(claim -> printout.add(input, analysis.check(claim, printout.budget())));
      return printout.finish();
    }
  }
}
