package dev.frieze.cli;

import dev.frieze.diagram.ChannelGraph;
import dev.frieze.model.Budget;
import dev.frieze.model.process.ChannelDiagram;

/** Writes the channel diagram of a process model, coloured by orbit. */
record DiagramExport(Input input, ExportCommand.Format format, Budget budget, Console console) {
  int write() {

    ChannelDiagram diagram = AnnotateCommand.annotations(input, budget).diagram();
    console
        .out()
        .print(
            format == ExportCommand.Format.JSON
                ? AnnotationJson.of(diagram) + "\n"
                : format.draw(ChannelGraph.of(diagram), ChannelGraph.byOrbit(diagram), budget));
    return Status.HOLDS;
  }
}
