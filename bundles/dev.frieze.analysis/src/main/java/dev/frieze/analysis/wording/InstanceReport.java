package dev.frieze.analysis.wording;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Result;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Failure;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Words the verdicts on one instance, whichever engine reached them. */
public final class InstanceReport {
  private final SourceRange system;
  private final String where;

  public InstanceReport(Instance instance) {
    this(instance.system().range(), instance.where());
  }

  /** The instance is named by a phrase such as " at n=4". */
  public InstanceReport(SourceRange system, String where) {
    this.system = system;
    this.where = where;
  }

  /** A failure of the model, if there is one; then each invariant; then deadlock. */
  public List<Result> safety(List<? extends Claim> invariants, Sightings seen) {
    List<Result> results = new ArrayList<>();
    seen.failure().map(this::failure).ifPresent(results::add);
    for (Claim invariant : invariants) {
      results.add(
          Optional.ofNullable(seen.violations().get(invariant))
              .map(run -> violation(invariant, run))
              .orElseGet(() -> unrefuted(invariant, invariant.name() + " holds", seen)));
    }
    Claim deadlock = new Claim.Implicit(Claim.Kind.DEADLOCK, "deadlock", system);
    if (seen.deadlock().isPresent()) {
      Shown run = seen.deadlock().get();
      results.add(fails(deadlock, "warning: the model can deadlock" + where + after(run), run));
    } else if (seen.undecided().isEmpty()) {
      results.add(unrefuted(deadlock, "there is no deadlock", seen));
    }
    return results;
  }

  /**
   * The verdict on a formula of CTL.
   *
   * @param choices the values of quantifiers that the counterexample is for, such as "p = Proc[1]"
   * @param vacuous whether some initial state has no fair path
   */
  public Result property(
      Claim property, Optional<Run> counterexample, List<String> choices, boolean vacuous) {
    List<String> notes =
        vacuous
            ? List.of(
                "Warning: no path from an initial state is fair, so there every A holds vacuously and no E does.")
            : List.of();
    if (counterexample.isEmpty()) {
      return result(
          property,
          Verdict.HOLDS,
          property.name() + " holds" + where + (vacuous ? ", with no fair path" : ""),
          notes,
          new Evidence.None());
    }
    Shown run = Shown.of(counterexample.get());
    return result(
        property,
        Verdict.FAILS,
        property.name()
            + " fails"
            + where
            + (choices.isEmpty() ? "" : ", for " + Prose.list(choices, "and"))
            + (counterexample.get().loop().isPresent() ? ", on an endless run" : after(run)),
        Stream.concat(run.lines().stream(), notes.stream()).toList(),
        run.evidence());
  }

  /**
   * The result that counts states.
   *
   * @param extent such as "48 states, to depth 9"
   */
  public Result exploration(String extent, List<String> details, Evidence counts, Sightings seen) {
    Claim claim = exploration(system);
    return seen.undecided()
        .map(
            cause ->
                result(
                    claim,
                    cause.reason(),
                    "the search"
                        + where
                        + " stopped after "
                        + extent
                        + ": "
                        + (seen.failure().isPresent() ? "the model fails" : cause.getMessage()),
                    details,
                    counts))
        .orElseGet(
            () ->
                result(
                    claim,
                    Verdict.HOLDS,
                    (extent.startsWith("1 ") ? "explored " : "explored all ")
                        + extent
                        + (where.isEmpty() ? "" : "," + where),
                    details,
                    counts));
  }

  public Result violation(Claim invariant, Shown run) {
    return fails(invariant, invariant.name() + " fails" + where + after(run), run);
  }

  /** The claim of the result that counts states. */
  public static Claim exploration(SourceRange range) {
    return new Claim.Implicit(Claim.Kind.EXPLORATION, "exploration", range);
  }

  public static Exhausted failsFirst() {
    return new Exhausted(
        Verdict.Unknown.METHOD, "the model fails first; correct that, then check again");
  }

  public Result failure(Run run) {
    Failure failure = run.failure().orElseThrow();
    Shown shown = Shown.of(run);
    return fails(
        new Claim.Implicit(Claim.Kind.ERROR, "error", failure.range()),
        "the model fails" + where + after(shown) + ": " + failure.getMessage(),
        shown);
  }

  private Result unrefuted(Claim claim, String headline, Sightings seen) {
    return seen.undecided()
        .map(cause -> Result.unknown(claim, cause))
        .orElseGet(
            () -> result(claim, Verdict.HOLDS, headline + where, List.of(), new Evidence.None()));
  }

  private static String after(Shown run) {
    return run.steps() == 0
        ? ", in an initial state"
        : ", after " + Prose.count(run.steps(), "step");
  }

  private static Result fails(Claim claim, String headline, Shown run) {
    return result(claim, Verdict.FAILS, headline, run.lines(), run.evidence());
  }

  private static Result result(
      Claim claim, Verdict verdict, String headline, List<String> details, Evidence evidence) {
    return new Result(claim, verdict, Result.Scope.INSTANCE, headline, details, evidence);
  }
}
