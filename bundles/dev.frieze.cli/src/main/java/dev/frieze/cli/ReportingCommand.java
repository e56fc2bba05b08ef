package dev.frieze.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/** A command whose output is results, as text or as JSON, and whose status follows from them. */
abstract class ReportingCommand implements Callable<Integer> {
  @Mixin CommonOptions options = new CommonOptions();

  final Console console;

  ReportingCommand(Console console) {
    this.console = console;
  }

  abstract void report(Printout printout);

  @Override
  public Integer call() {
    try (Printout printout = new Printout(console, options)) {
      report(printout);
      return printout.finish();
    }
  }
}
