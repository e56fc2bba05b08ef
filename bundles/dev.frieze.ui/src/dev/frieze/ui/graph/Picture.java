package dev.frieze.ui.graph;

import dev.frieze.diagram.Arrangement;
import dev.frieze.diagram.Box;
import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Folding;
import dev.frieze.model.Budget;
import java.util.Optional;

/** The part of a graph that is on show, and its geometry. */
public record Picture(Folding folding, Diagram diagram) {
  static Picture of(Folding folding, Arrangement arrangement, Budget budget) {
    return new Picture(folding, arrangement.of(folding.part(), budget));
  }

  /** Where a vertex of the whole graph is, if it is on show. */
  public Optional<Box> boxOf(int vertex) {
    return folding.shows(vertex)
        ? Optional.of(diagram.nodes().get(folding.place(vertex)).box())
        : Optional.empty();
  }
}
