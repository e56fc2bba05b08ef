package dev.frieze.ide.review;

import dev.frieze.analysis.Result;
import dev.frieze.ide.jobs.Findings;
import dev.frieze.model.Budget;
import dev.frieze.model.Goal;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Gives each goal a short search, and offers to write what it finds into the text. */
final class Discoveries {
  private Discoveries() {}

  static void offer(Subject subject, Budget budget, Consumer<Remark> remarks) {
    for (Goal goal : subject.model().claims(Goal.class)) {
      Result result = subject.check(goal, budget, Verdicts.SEARCH);
      remarks.accept(Remark.hover(goal.range(), Verdicts.report(result)));
      remarks.accept(Verdicts.mining(result).with(fixes(subject, result)));
    }
  }

  private static List<Fix> fixes(Subject subject, Result result) {
    Set<String> declared =
        subject.symmetries().stream()
            .map(claim -> "symmetry " + claim.name())
            .collect(Collectors.toSet());
    return Findings.of(result, subject.analysis())
        .members()
        .filter(members -> !declared.contains(members))
        .map(
            members ->
                subject.insertion(
                    members.startsWith("symmetry ")
                        ? "Declare '" + members + "'"
                        : "Insert what was found",
                    members))
        .orElse(List.of());
  }
}
