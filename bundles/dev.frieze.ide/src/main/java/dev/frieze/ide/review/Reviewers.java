package dev.frieze.ide.review;

import dev.frieze.ide.channels.PartitionRemarks;
import dev.frieze.ide.counters.LivenessRemarks;
import java.util.List;
import java.util.stream.Stream;

/** The reviewers, in the order in which they run: what a user waits for comes first. */
public final class Reviewers {
  /** Those that can find an error or a warning. */
  public static final List<Reviewer> PROBLEMS =
      List.of(Verdicts::ofSymmetries, Certifications::recheck);

  private static final List<Reviewer> ADVICE =
      List.of(
          Weakenings::offer,
          Undeclared::offer,
          PartitionRemarks::review,
          LivenessRemarks::review,
          Verdicts::ofOtherClaims,
          Certifications::offerProofs,
          Discoveries::offer,
          Certifications::offerSymmetries);

  public static final List<Reviewer> ALL =
      Stream.concat(PROBLEMS.stream(), ADVICE.stream()).toList();

  private Reviewers() {}
}
