package dev.frieze.ide.review;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Invariant;
import dev.frieze.model.Model;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Decides the claims of the text, and puts each verdict beside its claim. */
final class Verdicts {
  static final Duration SYMMETRY = Duration.ofSeconds(2);
  static final Duration SEARCH = Duration.ofSeconds(1);

  private Verdicts() {}

  /** A symmetry that fails is an error, and one that stays unknown is a warning. */
  static void ofSymmetries(Subject subject, Budget budget, Consumer<Remark> remarks) {
    for (Claim claim : subject.symmetries()) {
      Result result = subject.check(claim, budget, SYMMETRY);
      if (result.verdict().equals(Verdict.HOLDS)) {
        remarks.accept(Remark.hover(claim.range(), report(result)));
      } else {
        boolean fails = result.verdict().equals(Verdict.FAILS);
        remarks.accept(
            fails
                ? Remark.error(claim.range(), report(result))
                : Remark.warning(claim.range(), report(result)));
        culprit(result, subject.model()).ifPresent(remarks);
      }
      remarks.accept(mining(result));
    }
  }

  /**
   * One that fails is a warning. Those of an instance share one search, which also finds failures
   * and deadlocks.
   */
  static void ofOtherClaims(Subject subject, Budget budget, Consumer<Remark> remarks) {
    Consumer<Result> show =
        result -> {
          // The mining of a long line can be out of sight, and a failure should not be.
          Remark.Kind kind =
              result.isWarning()
                  ? Remark.Kind.CULPRIT
                  : result.verdict().equals(Verdict.FAILS)
                      ? Remark.Kind.WARNING
                      : Remark.Kind.HOVER;
          remarks.accept(new Remark(kind, result.claim().range(), report(result), List.of()));
          remarks.accept(mining(result));
        };
    if (subject.analysis().hasInstance()) {
      subject.explore(budget, SEARCH).stream()
          .filter(r -> !(r.claim() instanceof Claim.Implicit) || r.verdict().equals(Verdict.FAILS))
          .forEach(show);
    }
    for (Claim claim : subject.model().claims()) {
      if (claim instanceof Invariant || claim instanceof Service) {
        show.accept(subject.check(claim, budget, SEARCH));
      }
    }
  }

  /** On each parameter, what the verdicts take it to be. */
  static void ofParameters(Subject subject, Budget budget, Consumer<Remark> remarks) {
    subject
        .analysis()
        .instance()
        .ifPresent(
            instance -> {
              String text =
                  "Checks as you type use the defaults, so their instance is the one"
                      + instance.where()
                      + ".";
              instance
                  .system()
                  .parameters()
                  .forEach(parameter -> remarks.accept(Remark.hover(parameter.range(), text)));
            });
  }

  /** The verdict and its scope: the headline, without the name that stands beside it. */
  static Remark mining(Result result) {
    String headline = result.headline();
    String name = result.claim().name() + " ";
    if (headline.startsWith(name) && !(result.claim() instanceof Claim.Implicit)) {
      headline = headline.substring(name.length()).replaceFirst("^is ", "");
    }
    Verdict verdict = result.verdict();
    String sign =
        verdict.equals(Verdict.HOLDS) ? "✓ " : verdict.equals(Verdict.FAILS) ? "✗ " : "? ";
    return Remark.mining(result.claim().range(), sign + headline);
  }

  /** The headline and the details. */
  static String report(Result result) {
    List<String> lines = new ArrayList<>(List.of(result.headline()));
    lines.addAll(result.details());
    if (List.of(Verdict.Unknown.TIME, Verdict.Unknown.MEMORY).contains(result.verdict())) {
      lines.add(Review.ADVICE);
    }
    return String.join("\n", lines);
  }

  private static Optional<Remark> culprit(Result result, Model model) {
    String claim = "symmetry " + result.claim().name();
    if (result.evidence() instanceof Evidence.Witness witness
        && model instanceof WordSystem words) {
      return words.actions().stream()
          .filter(action -> witness.action().equals(Optional.of(action.name())))
          .findFirst()
          .map(
              action ->
                  Remark.culprit(action.range(), "a step of this action breaks '" + claim + "'"));
    }
    String effect = result.verdict().equals(Verdict.FAILS) ? "this breaks '" : "this leaves open '";
    return result
        .culprit()
        .map(part -> Remark.culprit(part.range(), effect + claim + "': " + part.reason()));
  }
}
