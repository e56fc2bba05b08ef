package dev.frieze.analysis;

import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Irregular;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The answer to one claim.
 *
 * @param scope what the verdict speaks of, unless it is unknown
 * @param headline one sentence that names the claim and the verdict
 * @param details further lines, such as a witness, aligned for a fixed-width font
 */
public record Result(
    Claim claim,
    Verdict verdict,
    Scope scope,
    String headline,
    List<String> details,
    Evidence evidence) {

  /** The sizes that a verdict speaks of. */
  public enum Scope {
    ALL_SIZES,
    INSTANCE
  }

  /** The same result, with more lines at the end. */
  public Result adding(List<String> lines) {
    List<String> all = Stream.concat(details.stream(), lines.stream()).toList();
    return new Result(claim, verdict, scope, headline, all, evidence);
  }

  public Result with(Evidence other) {
    return new Result(claim, verdict, scope, headline, details, other);
  }

  public Result with(Scope other) {
    return new Result(claim, verdict, other, headline, details, evidence);
  }

  /** Whether it fails without refuting the model, as a deadlock does. */
  public boolean isWarning() {
    return claim.kind() == Claim.Kind.DEADLOCK && verdict.equals(Verdict.FAILS);
  }

  /** The expression or declaration to point at, beside the claim. */
  public Optional<Evidence.Culprit> culprit() {
    if (evidence instanceof Evidence.BrokenStep step) {
      return step.culprit();
    }
    if (evidence instanceof Evidence.Counts counts) {
      return counts.culprit();
    }
    return evidence instanceof Evidence.Culprit culprit ? Optional.of(culprit) : Optional.empty();
  }

  /** The answer where a method needs words, and a process model does not compile to them. */
  public static Result irregular(Claim claim, Irregular cause, List<String> details) {
    return new Result(
        claim,
        Verdict.Unknown.METHOD,
        Scope.INSTANCE,
        claim.name() + " is unknown: the model does not compile to words",
        details,
        new Evidence.Culprit(cause.range(), cause.getMessage()));
  }

  public static Result unknown(Claim claim, Exhausted cause) {
    return unknown(claim, cause, List.of());
  }

  public static Result unknown(Claim claim, Exhausted cause, List<String> details) {
    return new Result(
        claim,
        cause.reason(),
        Scope.INSTANCE,
        claim.name() + " is unknown: " + cause.getMessage(),
        details,
        new Evidence.None());
  }
}
