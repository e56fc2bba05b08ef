package dev.frieze.cli;

import dev.frieze.analysis.Counters;
import dev.frieze.analysis.Evidence;
import dev.frieze.cli.json.AnnotationJson;
import dev.frieze.diagram.ChannelGraph;
import dev.frieze.language.print.ProcessText;
import dev.frieze.model.Budget;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.process.ChannelDiagram;

/** Writes what only a process model has. */
record ProcessExport(Input input, ExportCommand.Format format, Budget budget) {
  /** The channel diagram, coloured by orbit. */
  String diagram() {
    ChannelDiagram diagram = AnnotateCommand.annotations(input, budget).diagram();
    return format == ExportCommand.Format.JSON
        ? AnnotationJson.of(diagram) + "\n"
        : format.draw(ChannelGraph.of(diagram), ChannelGraph.byOrbit(diagram), budget);
  }

  String counters(CounterOptions options) {
    if (format != ExportCommand.Format.FRIEZE) {
      throw new BadInput("frieze: a counter program is a model; use --format frieze");
    }
    Counters.Translation translation =
        Counters.translate(
            input.instance("only a model of processes has a counter program"), options, budget);
    if (translation instanceof Counters.Program program) {
      return ProcessText.of(program.system(), program.notes());
    }
    Evidence.Culprit culprit = ((Counters.Refusal) translation).culprit();
    throw input.undecided(culprit.range(), "the model has no counter program: " + culprit.reason());
  }
}
