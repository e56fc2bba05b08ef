package dev.frieze.ide.synthesis;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Layout;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Goal;
import dev.frieze.model.WordSystem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Synthesises one goal of a text, and lays out what it finds. */
public final class Synthesis {
  private Synthesis() {}

  /**
   * The goal is the last one that begins on or above the caret's line, else the first, else that of
   * a plain symmetry. A budget that ends gives an outcome that says so.
   */
  public static Outcome run(Source source, int caret, Budget budget) {
    try {
      Reading reading = Models.read(source, budget);
      if (reading.system().isEmpty()) {
        return errors(source, reading.diagnostics());
      }
      WordSystem system = (WordSystem) reading.system().get();
      Goal goal = goal(system, source.lineEnd(caret));
      return outcome(new Analysis(system).check(goal, budget), system, budget);
    } catch (Exhausted exhausted) {
      return Outcome.inWords("The model was not read: " + exhausted.getMessage(), List.of());
    }
  }

  private static Goal goal(WordSystem system, int offset) {
    List<Goal> goals = system.goals();
    return goals.stream()
        .filter(goal -> goal.range().offset() <= offset)
        .reduce(goals.get(0), (earlier, later) -> later);
  }

  private static Outcome errors(Source source, List<Diagnostic> diagnostics) {
    return Outcome.inWords(
        "The model has errors. Correct them, then synthesize again.",
        diagnostics.stream()
            .filter(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR)
            .map(
                error ->
                    "line "
                        + source.position(error.range().offset()).line()
                        + ": "
                        + error.message())
            .toList());
  }

  private static Outcome outcome(Result result, WordSystem system, Budget budget) {
    if (!(result.evidence() instanceof Evidence.Found found)) {
      return undrawn(result, "no pattern was found");
    }
    if (found.transducer().isEmpty()) {
      return undrawn(result, "only a transducer can be drawn");
    }
    try {
      Graph graph = Graph.of(result.claim().name(), found.transducer().get(), system.alphabet());
      Diagram diagram = Layout.of(graph, budget);
      return new Outcome(result.headline(), result.details(), Optional.of(diagram));
    } catch (Exhausted exhausted) {
      return undrawn(result, exhausted.getMessage());
    }
  }

  private static Outcome undrawn(Result result, String reason) {
    return Outcome.inWords(
        result.headline(),
        Stream.concat(result.details().stream(), Stream.of("There is no drawing: " + reason + "."))
            .toList());
  }
}
