package dev.frieze.analysis;

import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.List;

/**
 * The answer to one claim. Unless it is unknown, it is for all sizes.
 *
 * @param headline one sentence that names the claim and the verdict
 * @param details further lines, such as a witness, aligned for a fixed-width font
 */
public record Result(
    Claim claim, Verdict verdict, String headline, List<String> details, Evidence evidence) {
  static Result unknown(Claim claim, Exhausted cause, List<String> details) {
    return new Result(
        claim,
        cause.reason(),
        claim.name() + " is unknown: " + cause.getMessage(),
        details,
        new Evidence.None());
  }
}
