package dev.frieze.analysis.search;

import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.Sightings;
import dev.frieze.explore.sweep.StateSweep;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.ExploreOptions.Reduction;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.SweepCounts;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/** Decides invariants, deadlock and failures of the model with the sweep-line. */
final class SweepExploration {
  private static final String NO_CTL =
      "a property needs the states that a sweep deletes; explore without the sweep-line";

  private SweepExploration() {}

  static List<Result> decide(Inquiry inquiry, Reduction reduction) {
    if (reduction == Reduction.ADAPTIVE) {
      throw new Exhausted(
          Verdict.Unknown.METHOD, "the sweep-line does not work with adaptive reduction");
    }
    GroupChoice group = inquiry.group(inquiry.instance.system().progress(), reduction);
    Swept swept = Swept.of(inquiry.points, inquiry.observed, group, inquiry.budget);
    StateSweep.Outcome outcome = StateSweep.of(swept.subject(), Swept.room(inquiry.budget));
    Sightings seen = inquiry.confirmed(outcome.sights());
    List<Result> results = inquiry.verdicts(seen, NO_CTL);
    SweepCounts counts = outcome.counts();
    results.add(
        inquiry.report.exploration(
            swept.extent(counts, counts.regressEdges() > 0),
            Stream.concat(
                    swept.groupLines().stream(),
                    swept.sweepLines(counts, outcome.sights().complete()).stream())
                .toList(),
            new Evidence.Counts(
                BigInteger.valueOf(counts.stored()), BigInteger.valueOf(counts.peak())),
            seen));
    return results;
  }

  /**
   * The results of a search that stored its states or, where that ran out of memory and the model
   * has a measure, those of a sweep that got further.
   */
  static List<Result> ifOutOfMemory(List<Result> stored, Inquiry inquiry) {
    if (inquiry.instance.system().progress().isEmpty()
        || !stored.get(stored.size() - 1).verdict().equals(Verdict.Unknown.MEMORY)) {
      return stored;
    }
    List<Result> swept = Attempt.orElse(() -> decide(inquiry, Reduction.AUTO), cause -> stored);
    return decided(swept).containsAll(decided(stored)) ? swept : stored;
  }

  private static List<Claim> decided(List<Result> results) {
    return results.stream()
        .filter(result -> result.verdict() instanceof Verdict.Decided)
        .map(Result::claim)
        .toList();
  }
}
