package dev.frieze.analysis.search;

import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.InstanceReport;
import dev.frieze.analysis.wording.Sightings;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.search.Findings;
import dev.frieze.explore.search.Saving;
import dev.frieze.model.Budget;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Words the counts of a breadth-first search, of processes or of words.
 *
 * @param group its name and order, unless it is trivial
 */
public record SearchReport(
    Findings findings, Quotient quotient, Optional<String> group, Budget budget) {

  Result result(
      InstanceReport report,
      Sightings seen,
      List<String> notes,
      Optional<Evidence.Culprit> culprit) {
    BigInteger stored = BigInteger.valueOf(findings.store().size());
    List<String> details = new ArrayList<>();
    group.ifPresent(name -> details.add("Group: " + name + "."));
    if (group.isPresent() && stored.signum() > 0) {
      details.addAll(Attempt.orElse(() -> saving(stored), cause -> List.of()));
    }
    details.addAll(notes);
    return report.exploration(
        Prose.count(stored, group.isPresent() ? "orbit" : "state")
            + ", to depth "
            + Prose.number(findings.depth()),
        details,
        new Evidence.Counts(stored, stored, culprit),
        seen);
  }

  private List<String> saving(BigInteger stored) {
    Saving saving = Saving.of(findings.store(), quotient, budget);
    BigDecimal factor =
        new BigDecimal(saving.states()).divide(new BigDecimal(stored), new MathContext(2));
    return saving.states().equals(stored)
        ? List.of()
        : List.of(
            "Saving: they stand for "
                + (saving.exact()
                    ? Prose.magnitude(saving.states())
                    : "about " + Prose.rounded(saving.states()))
                + " states, "
                + (factor.compareTo(BigDecimal.TEN) < 0
                    ? factor.toPlainString()
                    : Prose.rounded(factor.toBigInteger()))
                + " times as many.");
  }
}
