package dev.frieze.ide.jobs;

import dev.frieze.model.Claim;
import dev.frieze.model.Goal;
import java.util.Comparator;
import java.util.List;

/** The tasks of the first commands. */
public final class Tasks {
  private Tasks() {}

  public static void check(Inquiry inquiry) {
    // A search may take long, so the other claims go first.
    List<Claim> claims =
        inquiry.model().claims().stream()
            .sorted(Comparator.comparing(claim -> claim instanceof Goal))
            .toList();
    inquiry.decide(
        claims,
        inquiry.analysis()::check,
        "nothing to check; add a 'symmetry', 'invariant' or 'synthesize' line");
  }

  public static void verify(Inquiry inquiry) {
    inquiry.decide(
        inquiry.model().claims().stream().filter(c -> c.kind() == Claim.Kind.SYMMETRY).toList(),
        inquiry.analysis()::check,
        "the model declares no symmetry; add a 'symmetry' line, or let Synthesize find one");
  }

  public static void synthesize(Inquiry inquiry) {
    Goal goal = inquiry.atCaret(inquiry.model().goals());
    inquiry.add(inquiry.analysis().check(goal, inquiry.budget()));
  }
}
