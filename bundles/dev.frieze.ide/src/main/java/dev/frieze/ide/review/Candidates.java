package dev.frieze.ide.review;

import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Result;
import dev.frieze.language.Models;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Pattern;
import dev.frieze.model.Spelling;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.ProcessSystem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tries the patterns of the library on a model, as claims that could be written into its text. */
final class Candidates {
  private static final int LONGEST_PREFIX = 2;
  private static final Duration TIME = Duration.ofMillis(500);

  private Candidates() {}

  /**
   * The results of those that hold and fix the fewest positions. Where {@code full} holds, it is
   * the only one.
   *
   * @param suffix what follows the pattern in each claim
   */
  static List<Result> strongest(Subject subject, String suffix, Budget budget) {
    for (int fixed = 0; fixed <= LONGEST_PREFIX; fixed++) {
      String rest = (fixed == 0 ? "" : " fixing " + fixed) + suffix;
      Optional<Result> full = holding(subject, "full" + rest, budget);
      List<Result> found =
          full.map(List::of)
              .orElseGet(
                  () ->
                      Stream.of("rotation", "reflection", "swap")
                          .flatMap(shape -> holding(subject, shape + rest, budget).stream())
                          .toList());
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  /** The result of what would follow the word {@code symmetry}, if it holds and says something. */
  static Optional<Result> holding(Subject subject, String text, Budget budget) {
    Claim claim;
    try {
      claim = Models.claim(text, subject.model(), budget);
    } catch (Refusal shadowed) {
      // The text has a pattern of its own by that name.
      return Optional.empty();
    }
    Result result = subject.check(claim, budget, TIME);
    return result.verdict().equals(Verdict.HOLDS) && !isIdentity(result, subject)
        ? Optional.of(result)
        : Optional.empty();
  }

  /** " of F", where a model has several families. */
  static String of(List<Family> moved, ProcessSystem system) {
    return moved.isEmpty() || system.families().stream().filter(f -> !f.single()).count() < 2
        ? ""
        : moved.stream()
            .map(family -> Spelling.name(family.name()))
            .collect(joining(", ", " of ", ""));
  }

  /** A pattern that fixes all but one process of the instance holds there for no good reason. */
  private static boolean isIdentity(Result result, Subject subject) {
    if (!(result.claim() instanceof ProcessSymmetry claim) || claim.families().isEmpty()) {
      return false;
    }
    int fixed = claim.pattern() instanceof Pattern.Fixing fixing ? fixing.positions() : 0;
    return subject.analysis().instance().orElseThrow().size(claim.families().get(0)) - fixed < 2;
  }
}
