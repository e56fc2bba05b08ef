package dev.frieze.ide.review;

import java.util.List;
import java.util.stream.Stream;

/** The reviewers, in the order in which they run: what a user waits for comes first. */
public final class Reviewers {
  /** Those that can find an error: enough for a file that no editor shows. */
  public static final List<Reviewer> PROBLEMS =
      List.of(Verdicts::ofSymmetries, Certifications::recheck);

  private static final List<Reviewer> ADVICE =
      List.of(
          Verdicts::ofParameters,
          Weakenings::offer,
          Verdicts::ofOtherClaims,
          Undeclared::offer,
          PartitionRemarks::review,
          LivenessRemarks::review,
          Discoveries::offer,
          Certifications::offerProofs,
          Certifications::offerSymmetries);

  public static final List<Reviewer> ALL =
      Stream.concat(PROBLEMS.stream(), ADVICE.stream()).toList();

  private Reviewers() {}
}
