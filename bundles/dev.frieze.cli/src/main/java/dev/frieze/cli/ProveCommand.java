package dev.frieze.cli;

import dev.frieze.analysis.Proved;
import dev.frieze.analysis.Result;
import dev.frieze.language.print.Proofs;
import dev.frieze.model.Claim;
import dev.frieze.model.Proof;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze prove}. */
@Command(description = "Decides the invariants for all sizes, with a proof or a counterexample.")
final class ProveCommand extends ReportingCommand {
  /** A certificate with more edges is left to {@code export}. */
  private static final int MOST_EDGES = 400;

  @Parameters(paramLabel = "FILE", description = "A .frieze or safety-prover file.")
  String file = "";

  @Option(
      names = "--engine",
      paramLabel = "auto|learning|widening|abstraction|search",
      description = "The method that runs beside the search for a counterexample. Default: all.")
  Proof.Method method = Proof.Method.AUTO;

  ProveCommand(Console console) {
    super(console);
  }

  @Override
  void report(Printout printout) {

    Input input = printout.read(file);
    if (!input.analysis().hasSomethingToProve()) {
      throw new BadInput(file + ": nothing to prove; add an 'initial' and an 'invariant' line");
    }
    input
        .analysis()
        .prove(
            method,
            printout.budget(),
            result -> printout.add(input, options.json ? result : certified(result, input)));
  }

  private static Result certified(Result result, Input input) {
    if (!(result.evidence() instanceof Proved proved)
        || proved.written()
        || result.claim().kind() != Claim.Kind.INVARIANT) {
      return result;
    }
    return result.adding(
        proved.proof().automaton().edges() > MOST_EDGES
            ? List.of(
                "'frieze export --format frieze --name " + result.claim().name() + "' writes it.")
            : Proofs.members(input.model(), result.claim(), proved.proof(), proved.letters())
                .lines()
                .toList());
  }
}
