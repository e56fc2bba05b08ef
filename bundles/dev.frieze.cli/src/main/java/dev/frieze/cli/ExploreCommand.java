package dev.frieze.cli;

import dev.frieze.model.ExploreOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze explore}. */
@Command(description = "Decides invariants, deadlock, failures and properties on one instance.")
final class ExploreCommand extends ReportingCommand {
  @Parameters(
      paramLabel = "FILE",
      description = "A process model, or a word-level one with -p length=L.")
  String file = "";

  @Option(
      names = "--reduction",
      paramLabel = "auto|none|group|adaptive",
      description =
          "'none' stores every state, 'group' one of each orbit, and 'adaptive' gives up only as much symmetry as each step needs (no CTL). Default: auto.")
  ExploreOptions.Reduction reduction = ExploreOptions.Reduction.AUTO;

  @Option(
      names = "--engine",
      paramLabel = "auto|explicit|bdd",
      description = "'bdd' uses counters, or plain BDDs with --reduction none. Default: auto.")
  ExploreOptions.Engine engine = ExploreOptions.Engine.AUTO;

  @Option(
      names = "--sweep",
      description = "Takes the least 'progress' first, and deletes the states behind it.")
  boolean sweep;

  @Mixin CounterFlags counters = new CounterFlags();
  @Mixin PlotOption plot = new PlotOption();

  ExploreCommand(Console console) {
    super(console);
  }

  @Override
  void report(Printout printout) {
    if (plot.file != null && !sweep) {
      throw new BadInput("frieze: --plot draws a sweep-line; add --sweep");
    }

    if (sweep && engine == ExploreOptions.Engine.BDD) {
      throw new BadInput("frieze: --sweep takes states one by one; leave out --engine bdd");
    }
    Input input = printout.read(file);
    if (!input.analysis().hasInstance()) {
      throw new BadInput(
          file + ": a word-level model describes every size; choose one, as in -p length=8");
    }
    input
        .analysis()
        .explore(
            new ExploreOptions(reduction, engine, sweep, counters.options()),
            plot.listening(input, printout.budget()))
        .forEach(result -> printout.add(input, result));
  }

  @Override
  public Integer call() {
    int status = super.call();
    plot.write();
    return status;
  }
}
