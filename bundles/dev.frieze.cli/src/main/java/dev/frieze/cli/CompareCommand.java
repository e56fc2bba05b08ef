package dev.frieze.cli;

import dev.frieze.analysis.Conformance;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.Misfit;
import dev.frieze.model.process.Instance;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze compare}. */
@Command(description = "Compares the language of a protocol with that of its service, both ways.")
final class CompareCommand extends ReportingCommand {
  @Parameters(paramLabel = "FILE", description = "A process model whose rules emit events.")
  String file = "";

  @Option(
      names = "--service",
      paramLabel = "FILE",
      description = "A second model, in place of the 'service' line. -p sets parameters of both.")
  @Nullable String service;

  @Option(
      names = "--one-way",
      description = "Asks only whether the service allows every word of the protocol.")
  boolean oneWay;

  @Option(names = "--no-sweep", description = "Keeps every state, in place of the sweep-line.")
  boolean noSweep;

  @Mixin PlotOption plot = new PlotOption();

  CompareCommand(Console console) {
    super(console);
  }

  @Override
  void report(Printout printout) {

    List<Input> inputs =
        Input.readTogether(
            Stream.concat(Stream.of(file), Stream.ofNullable(service)).toList(),
            options.parameters(),
            printout.forReading(),
            console);
    Input protocol = inputs.get(0);
    Input other = inputs.get(inputs.size() - 1);
    Conformance question = question(protocol, other);
    for (Conformance.Warning warning : question.warnings()) {
      console.complain(
          Excerpt.of(
              (warning.inProtocol() ? protocol : other).source(),
              Diagnostic.warning(warning.range(), warning.message())));
    }
    question
        .decide(new CompareOptions(!noSweep, oneWay), plot.listening(protocol, printout.budget()))
        .forEach(result -> printout.add(question.isAboutSecond(result) ? other : protocol, result));
  }

  @Override
  public Integer call() {
    int status = super.call();
    plot.write();
    return status;
  }

  private Conformance question(Input protocol, Input other) {
    try {
      return service == null
          ? Conformance.of(instance(protocol))
          : Conformance.of(instance(protocol), instance(other));
    } catch (Misfit misfit) {
      throw protocol.refusal(misfit);
    }
  }

  private static Instance instance(Input input) {
    try {
      return Conformance.instance(input.analysis());
    } catch (Misfit misfit) {
      throw input.refusal(misfit);
    }
  }
}
