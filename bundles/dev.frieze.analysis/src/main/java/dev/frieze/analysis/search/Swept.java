package dev.frieze.analysis.search;

import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Prose;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.search.Space;
import dev.frieze.explore.sweep.Room;
import dev.frieze.explore.sweep.Subject;
import dev.frieze.explore.sweep.Tally;
import dev.frieze.model.Budget;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.SweepCounts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An instance that is ready for the sweep-line, and the words for what a sweep of it cost. */
public record Swept(Subject subject, GroupChoice group) {
  /** A sweep saved little if it held more than one in so many of the states that it stored. */
  private static final int LITTLE = 3;

  /** With fewer states than this there is nothing to save. */
  private static final int FEW_STATES = 1000;

  /** A counter that wraps costs two sweeps, and little else costs more than this many. */
  private static final int FEW_SWEEPS = 3;

  /** Under the largest group that preserves the conditions, the measure, and each step's event. */
  public static Swept ofEvents(Instance instance, List<Expr> conditions, Budget budget) {
    List<Expr> observed = Subject.observed(instance.system(), conditions);
    return of(
        new Points(instance),
        conditions,
        GroupChoice.of(instance, observed, true, ExploreOptions.Reduction.AUTO, budget),
        budget);
  }

  /** The group preserves the conditions and the measure. */
  static Swept of(Points points, List<Expr> conditions, GroupChoice group, Budget budget) {
    Instance instance = points.instance();
    Space<RuleCursor> space =
        group.space(points, Subject.observed(instance.system(), conditions), budget);
    return new Swept(new Subject(instance, space, conditions.size()), group);
  }

  public static Room room(Budget budget) {
    return new Room(budget.alone(), ScratchFile::new);
  }

  /**
   * Such as "720 states" or "48 orbits".
   *
   * @param repeats whether a state may have been deleted and stored again
   */
  String extent(SweepCounts counts, boolean repeats) {
    return Prose.count(counts.stored(), group.isTrivial() ? "state" : "orbit")
        + (repeats ? ", counting repeats" : "");
  }

  /** The group, and why a declared symmetry is not in it. */
  List<String> groupLines() {
    return Stream.concat(
            group.title().map(title -> "Group: " + title + ".").stream(),
            group.notes().stream().map(GroupChoice.Note::text))
        .toList();
  }

  /** The measure, if it was derived, and what it saved. */
  List<String> sweepLines(SweepCounts counts, boolean complete) {
    List<String> lines = new ArrayList<>();
    subject.derived().map(Swept::derived).ifPresent(lines::add);
    lines.add(
        "Sweep-line: at most "
            + Prose.number(counts.peak())
            + " held at once ("
            + share(counts)
            + "), in "
            + Prose.count(counts.sweeps(), "sweep")
            + (counts.regressEdges() == 0
                ? "."
                : " with " + Prose.count(counts.regressEdges(), "regress edge") + "."));
    boolean often = counts.sweeps() > FEW_SWEEPS;
    if (complete
        && counts.stored() >= FEW_STATES
        && counts.peak() * LITTLE * (often ? FEW_SWEEPS : 1) > counts.stored()) {
      lines.add(
          "The measure saved little. A good 'progress' takes many values"
              + (often ? ", and unlike this one seldom falls." : " and seldom falls."));
    }
    return lines;
  }

  private static String derived(List<Tally> measure) {
    return measure.isEmpty()
        ? "Measure: none, since there is no 'progress' line and no variable tends to rise or fall."
        : "Measure: "
            + measure.stream().map(Tally::spell).collect(joining(", then "))
            + "; derived, since there is no 'progress' line.";
  }

  private static String share(SweepCounts counts) {
    return BigDecimal.valueOf(100 * counts.peak())
            .divide(BigDecimal.valueOf(Math.max(1, counts.stored())), new MathContext(2))
            .stripTrailingZeros()
            .toPlainString()
        + "%";
  }
}
