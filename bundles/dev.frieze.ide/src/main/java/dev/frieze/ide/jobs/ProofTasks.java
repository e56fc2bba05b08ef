package dev.frieze.ide.jobs;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Result;
import dev.frieze.model.Proof;
import dev.frieze.model.SynthesisOptions;
import java.util.List;
import java.util.Optional;

/** The tasks that speak of all sizes. */
public final class ProofTasks {
  private ProofTasks() {}

  public static void prove(Inquiry inquiry) {
    if (!inquiry.analysis().hasSomethingToProve()) {
      throw inquiry.refusal("nothing to prove; add an 'initial' and an 'invariant' line");
    }
    inquiry.analysis().prove(Proof.Method.AUTO, inquiry.budget(), inquiry::add);
  }

  /** Each pattern can be inserted by itself, and all of them from the entry of their group. */
  public static void findAllSymmetries(Inquiry inquiry) {
    Analysis analysis = inquiry.analysis();
    List<Result> results = analysis.synthesizeAll(SynthesisOptions.DEFAULT, inquiry.budget());
    results.subList(0, results.size() - 1).forEach(inquiry::add);
    Finding group = Findings.of(results.get(results.size() - 1), analysis);
    inquiry.add(members(results, analysis).map(group::inserting).orElse(group));
  }

  /** All that some results can insert. */
  public static Optional<String> members(List<Result> results, Analysis analysis) {
    return results.stream()
        .flatMap(result -> Findings.of(result, analysis).members().stream())
        .reduce((earlier, later) -> earlier + "\n" + later);
  }
}
