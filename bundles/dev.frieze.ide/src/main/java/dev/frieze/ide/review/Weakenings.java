package dev.frieze.ide.review;

import dev.frieze.analysis.Result;
import dev.frieze.ide.text.Edit;
import dev.frieze.ide.text.Spans;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.ProcessSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Offers to replace a symmetry claim that fails by one that holds. */
final class Weakenings {
  private Weakenings() {}

  static void offer(Subject subject, Budget budget, Consumer<Remark> remarks) {
    for (Claim claim : subject.symmetries()) {
      if (subject.isEditable()
          && subject.check(claim, budget, Verdicts.SYMMETRY).verdict().equals(Verdict.FAILS)) {
        List<Fix> fixes =
            weaker(claim, subject, budget).stream()
                .map(
                    weaker ->
                        new Fix(
                            "Change to '" + weaker + "', which holds",
                            List.of(replacement(claim.range(), weaker, subject))))
                .toList();
        remarks.accept(Remark.offer(claim.range(), fixes));
      }
    }
  }

  private static List<String> weaker(Claim claim, Subject subject, Budget budget) {
    List<Result> holding = new ArrayList<>();
    String plain = claim.name().replaceFirst(" ?\\bper (action|rule)$", "");
    if (!plain.equals(claim.name())) {
      Candidates.holding(subject, plain, budget).ifPresent(holding::add);
    }
    if (!(claim instanceof ProcessSymmetry processes)) {
      holding.addAll(Candidates.strongest(subject, "", budget));
    } else if (!processes.families().isEmpty()) {
      String families = Candidates.of(processes.families(), (ProcessSystem) subject.model());
      holding.addAll(Candidates.strongest(subject, families, budget));
    }
    return holding.stream().map(result -> result.claim().name()).distinct().toList();
  }

  /** The comments inside the old claim follow the new one. */
  private static Edit replacement(SourceRange range, String claim, Subject subject) {
    String old = subject.source().text().substring(range.offset(), range.end());
    return new Edit(range, claim + Spans.comments(old));
  }
}
