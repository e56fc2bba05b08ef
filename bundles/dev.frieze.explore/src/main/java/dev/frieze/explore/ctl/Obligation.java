package dev.frieze.explore.ctl;

import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.model.Budget;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Fairness;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One line of fairness on a graph. It has a thread for each value of its binders, and a fair path
 * meets it infinitely often on every thread. A step of the quotient renames processes, and so moves
 * from one thread to another (Emerson and Sistla, Utilizing Symmetry when Model-Checking under
 * Fairness Assumptions).
 */
final class Obligation {
  private final Kripke graph;
  private final Points points;
  private final List<Type> types;
  private final List<Domain> domains;
  private final List<BitSet> met;
  private final int firstLabel;
  private final int[][] moved;

  private Obligation(
      Kripke graph, Points points, List<Binder> binders, List<BitSet> met, int firstLabel) {
    this.graph = graph;
    this.points = points;
    this.types = binders.stream().map(Binder::type).toList();
    this.domains = points.instance().domains(binders);
    this.met = met;
    this.firstLabel = firstLabel;
    this.moved =
        graph.renamings().stream()
            .map(
                renaming ->
                    IntStream.range(0, met.size())
                        .map(thread -> rename(renaming, thread))
                        .toArray())
            .toArray(int[][]::new);
  }

  /** The cursors observe the condition at the given place. */
  static Obligation of(
      Fairness fairness, int observed, Kripke graph, Points points, Budget budget) {
    RuleCursor cursor = graph.space.cursors().get();
    List<BitSet> met = new ArrayList<>();
    Domain.tuples(points.instance().domains(fairness.binders()))
        .forEach(
            values -> {
              IntStream.range(0, values.size())
                  .forEach(i -> cursor.bind(fairness.binders().get(i), values.get(i)));
              met.add(graph.where(cursor, () -> cursor.value(observed) != 0));
              budget.permit(met.size() * (graph.size / 2L + 100));
            });
    return new Obligation(graph, points, fairness.binders(), met, Kripke.UNLABELLED);
  }

  /** A fair rule is met where a process cannot take it, and by the edges on which it does. */
  static Obligation of(Rule rule, int firstLabel, Kripke graph, Points points) {
    List<BitSet> enabled =
        Stream.generate(BitSet::new).limit(points.instance().size(rule.family())).toList();
    for (int state = 0; state < graph.size; state++) {
      for (int edge = graph.offsets[state]; edge < graph.offsets[state + 1]; edge++) {
        int process = graph.labels[edge] - firstLabel;
        if (process >= 0 && process < enabled.size()) {
          enabled.get(process).set(state);
        }
      }
    }
    return new Obligation(
        graph,
        points,
        List.of(rule.self()),
        enabled.stream().map(graph::complement).toList(),
        firstLabel);
  }

  int threads() {
    return met.size();
  }

  boolean isMetAt(int state, int thread) {
    return met.get(thread).get(state);
  }

  boolean isMetBy(int edge, int thread) {
    return firstLabel != Kripke.UNLABELLED && graph.labels[edge] == firstLabel + thread;
  }

  /** What a thread is called after an edge. */
  int after(int edge, int thread) {
    return graph.isThreaded() ? moved[graph.renamingOf(edge)][thread] : thread;
  }

  int rename(Permutation renaming, int thread) {
    List<Long> values = points.rename(renaming, types, Domain.tuple(domains, thread));
    long renamed = 0;
    for (int i = 0; i < values.size(); i++) {
      renamed = renamed * domains.get(i).size() + domains.get(i).place(values.get(i));
    }
    return (int) renamed;
  }
}
