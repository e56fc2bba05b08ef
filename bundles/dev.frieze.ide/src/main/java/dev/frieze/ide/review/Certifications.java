package dev.frieze.ide.review;

import dev.frieze.analysis.Result;
import dev.frieze.ide.jobs.Findings;
import dev.frieze.ide.jobs.ProofTasks;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Invariant;
import dev.frieze.model.Proof;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.StateInvariant;
import java.util.List;
import java.util.function.Consumer;

/** Rechecks the proofs in the text, and offers to write in those that are quickly found. */
final class Certifications {
  private Certifications() {}

  /** A certificate that proves nothing is an error, and one that stays unknown is a warning. */
  static void recheck(Subject subject, Budget budget, Consumer<Remark> remarks) {
    for (Certificate claim : subject.model().claims(Certificate.class)) {
      Result result = subject.check(claim, budget, Verdicts.SYMMETRY);
      Remark.Kind kind =
          result.verdict().equals(Verdict.HOLDS)
              ? Remark.Kind.HOVER
              : result.verdict().equals(Verdict.FAILS) ? Remark.Kind.ERROR : Remark.Kind.WARNING;
      remarks.accept(new Remark(kind, claim.range(), Verdicts.report(result), List.of()));
      remarks.accept(Verdicts.mining(result));
    }
  }

  /** An invariant of processes that fails only at another size is a warning too. */
  static void offerProofs(Subject subject, Budget budget, Consumer<Remark> remarks) {
    for (Claim claim : subject.model().claims()) {
      if (claim.kind() == Claim.Kind.INVARIANT && !subject.failsInInstance(claim)) {
        Result result =
            claim instanceof Invariant
                ? subject.check(claim, budget, Verdicts.SEARCH)
                : subject
                    .analysis()
                    .prove(claim, Proof.Method.AUTO, budget.within(Verdicts.SEARCH));
        budget.check();
        // What stands beside an invariant of processes so far speaks of one instance.
        if (claim instanceof StateInvariant && !(result.verdict() instanceof Verdict.Unknown)) {
          boolean fails = result.verdict().equals(Verdict.FAILS) && result.claim().equals(claim);
          String report = Verdicts.report(result);
          remarks.accept(
              fails ? Remark.warning(claim.range(), report) : Remark.hover(claim.range(), report));
        }
        Findings.of(result, subject.analysis())
            .members()
            .map(members -> subject.insertion("Insert the proof of " + claim.name(), members))
            .ifPresent(fixes -> remarks.accept(Remark.offer(claim.range(), fixes)));
      }
    }
  }

  /** In a model that claims no symmetry yet. One pattern of the library has an offer of its own. */
  static void offerSymmetries(Subject subject, Budget budget, Consumer<Remark> remarks) {
    if (subject.isEditable() && subject.symmetries().isEmpty()) {
      List<Result> results =
          subject
              .analysis()
              .synthesizeAll(SynthesisOptions.DEFAULT, budget.within(Verdicts.SEARCH));
      budget.check();
      ProofTasks.members(results, subject.analysis())
          .filter(members -> members.contains("\n"))
          .map(members -> subject.insertion("Insert all the symmetries that were found", members))
          .ifPresent(fixes -> remarks.accept(Remark.offer(subject.model().range(), fixes)));
    }
  }
}
