package dev.frieze.ide.channels;

import dev.frieze.analysis.Annotations;
import dev.frieze.analysis.Partitions;
import dev.frieze.analysis.Result;
import dev.frieze.diagram.ChannelGraph;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Look;
import dev.frieze.ide.jobs.Finding;
import dev.frieze.ide.jobs.Inquiry;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.ChannelDiagram;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that the Channel Diagram view shows of one instance.
 *
 * @param colourings by orbit, and then by the partition of each rule and invariant
 */
public record Chart(Graph graph, List<SourceRange> declarations, List<Colouring> colourings) {
  /**
   * One way to colour the diagram, and the words that go with it.
   *
   * @param range of the rule or the invariant, or else of the system
   */
  public record Colouring(
      String name, SourceRange range, Look look, String headline, List<String> details) {}

  /** Throws {@link Exhausted} if the budget ends before there is a diagram. */
  public static Chart of(Instance instance, String text, Budget budget) {
    Annotations annotations = new Annotations(instance, budget);
    ChannelDiagram diagram = annotations.diagram();
    List<Colouring> colourings = new ArrayList<>();
    colourings.add(
        colouring(
            "Orbits of the diagram", annotations.ofDiagram(), ChannelGraph.byOrbit(diagram), text));
    for (Result part : annotations.parts()) {
      Look look =
          part.evidence() instanceof Partitions partitions
              ? ChannelGraph.byCell(diagram, partitions.cells().values())
              : Look.PLAIN;
      colourings.add(colouring(part.claim().name(), part, look, text));
    }
    return new Chart(
        ChannelGraph.of(diagram),
        diagram.nodes().stream().map(ChannelDiagram.Node::range).toList(),
        colourings);
  }

  /** Lists all annotations as findings. */
  public static void annotate(Inquiry inquiry) {
    for (Result result : new Annotations(inquiry.instance(), inquiry.budget()).all()) {
      if (result.verdict().equals(Verdict.HOLDS)) {
        inquiry.add(
            Finding.inWords(
                Finding.Mark.NOTE,
                result.headline(),
                details(result, inquiry.source().text()),
                result.claim().range()));
      } else {
        inquiry.add(result);
      }
    }
  }

  /** The place among the colourings of the rule or invariant that holds the caret, or else 0. */
  public int at(Source source, int caret, ProcessSystem system) {
    int latest =
        Stream.of(
                system.families().stream().map(Family::range),
                system.variables().stream().map(Variable::range),
                system.channels().stream().map(Channel::range),
                system.rules().stream().map(Rule::range),
                system.claims().stream().map(Claim::range))
            .flatMap(Function.identity())
            .mapToInt(SourceRange::offset)
            .filter(offset -> offset <= source.lineEnd(caret))
            .max()
            .orElse(-1);
    return IntStream.range(0, colourings.size())
        .filter(place -> colourings.get(place).range().offset() == latest)
        .findFirst()
        .orElse(0);
  }

  /** The expressions that split a rule, then what else its result says. */
  public static List<String> details(Result result, String text) {
    List<String> lines = new ArrayList<>(result.details());
    if (result.evidence() instanceof Partitions partitions) {
      lines.addAll(0, partitions.causes(text));
    }
    return lines;
  }

  private static Colouring colouring(String name, Result result, Look look, String text) {
    return new Colouring(
        name, result.claim().range(), look, result.headline(), details(result, text));
  }
}
