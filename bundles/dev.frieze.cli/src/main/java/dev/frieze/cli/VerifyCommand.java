package dev.frieze.cli;

import dev.frieze.analysis.Analysis;
import dev.frieze.model.Claim;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze verify}. */
@Command(description = "Decides the declared symmetries, or the ones given.")
final class VerifyCommand extends ReportingCommand {
  @Parameters(paramLabel = "FILE", description = "A .frieze, SymmetryProver or safety-prover file.")
  String file = "";

  @Option(
      names = "--pattern",
      paramLabel = "PATTERN",
      description = "Such as 'full fixing 1' or 'rotation per action'. May be repeated.")
  List<String> patterns = new ArrayList<>();

  VerifyCommand(Console console) {
    super(console);
  }

  @Override
  void report(Printout printout) {

    Input input = printout.read(file);
    List<Claim> claims =
        patterns.isEmpty()
            ? input.model().claims().stream()
                .filter(claim -> claim.kind() == Claim.Kind.SYMMETRY)
                .toList()
            : patterns.stream().map(text -> input.claim(text, printout.forReading())).toList();
    if (claims.isEmpty()) {
      throw new BadInput(
          file
              + ": declares no symmetry; give one with --pattern, or let 'frieze synthesize' find one");
    }
    Analysis analysis = input.analysis();
    claims.forEach(claim -> printout.add(input, analysis.check(claim, printout.budget())));
  }
}
