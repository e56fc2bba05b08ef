package dev.frieze.analysis;

import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.search.Findings;
import dev.frieze.explore.search.Saving;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Run;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Words a breadth-first search, of processes or of words. */
final class SearchReport {
  /** A number with more digits than this is rounded. */
  private static final int DIGITS = 15;

  private SearchReport() {}

  static Sightings sightings(
      Findings findings,
      List<? extends Claim> invariants,
      Function<List<long[]>, Shown> lift,
      Optional<Run> failure) {
    Map<Claim, Shown> violations = new HashMap<>();
    for (int i = 0; i < invariants.size(); i++) {
      Claim invariant = invariants.get(i);
      findings.violations().get(i).map(lift).ifPresent(run -> violations.put(invariant, run));
    }
    return new Sightings(
        violations,
        findings.deadlock().map(lift),
        failure,
        cutShort(findings.cause(), findings.complete()));
  }

  /** Why a search ended early: its budget did, or nothing was left to refute. */
  static Optional<Exhausted> cutShort(Optional<Exhausted> cause, boolean complete) {
    return cause.or(
        () ->
            complete
                ? Optional.empty()
                : Optional.of(new Exhausted(Verdict.Unknown.BOUND, "every invariant is refuted")));
  }

  /**
   * @param group its name and order, unless it is trivial
   */
  static Result counts(
      InstanceReport report,
      Findings findings,
      Sightings seen,
      Quotient quotient,
      Optional<String> group,
      List<String> notes,
      Optional<Evidence.Culprit> culprit,
      Budget budget) {
    BigInteger stored = BigInteger.valueOf(findings.store().size());
    List<String> details = new ArrayList<>();
    group.ifPresent(
        name -> {
          details.add("Group: " + name + ".");
          Attempt.<Optional<Saving>>orElse(
                  () -> Optional.of(Saving.of(findings.store(), quotient, budget)),
                  cause -> Optional.empty())
              .filter(saving -> stored.signum() > 0)
              .ifPresent(saving -> details.add(saving(saving, stored)));
        });
    details.addAll(notes);
    return report.exploration(
        Prose.count(stored, group.isPresent() ? "orbit" : "state")
            + ", to depth "
            + findings.depth(),
        details,
        new Evidence.Counts(stored, stored, culprit),
        seen);
  }

  static String group(String name, BigInteger order) {
    return name + ", of order " + number(order, true);
  }

  private static String saving(Saving saving, BigInteger stored) {
    BigDecimal factor =
        new BigDecimal(saving.states()).divide(new BigDecimal(stored), new MathContext(2));
    return "Saving: they stand for "
        + number(saving.states(), saving.exact())
        + " states, "
        + (factor.compareTo(BigDecimal.TEN) < 0
            ? factor.toPlainString()
            : rounded(factor.toBigInteger()))
        + " times as many.";
  }

  private static String number(BigInteger number, boolean exact) {
    return exact && number.toString().length() <= DIGITS
        ? Prose.number(number)
        : "about " + rounded(number);
  }

  private static String rounded(BigInteger number) {
    BigInteger round = new BigDecimal(number).round(new MathContext(2)).toBigInteger();
    String digits = round.toString();
    return digits.length() <= DIGITS
        ? Prose.number(round)
        : digits.charAt(0) + "." + digits.charAt(1) + "e" + (digits.length() - 1);
  }
}
