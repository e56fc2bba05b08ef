package dev.frieze.analysis.proofs;

import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.patterns.Compiled;
import dev.frieze.analysis.wording.InstanceReport;
import dev.frieze.analysis.wording.Shown;
import dev.frieze.analysis.wording.Sizes;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Proof;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Failure;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.words.ProcessWords;
import dev.frieze.synthesis.safety.Safety;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides the invariants of a process model for all sizes, on its words. A word in which a move
 * fails counts as bad, so a proof also shows that the model cannot fail.
 */
public final class ProcessProofs {
  // How long `check` waits for one proof, and for all of them.
  private static final Duration BRIEF = Duration.ofMillis(1500);
  private static final Duration ALL_BRIEF = Duration.ofSeconds(3);

  /** Under a time limit, the proofs leave this many times their share to the instance. */
  private static final int SHARES = 4;

  private final Compiled compiled;
  private final ProcessSystem system;
  private @Nullable Structure structure;

  public ProcessProofs(Compiled compiled) {
    this.compiled = compiled;
    this.system = compiled.instance().system();
  }

  /**
   * A failure of the model if one is met, then each invariant; without any, whether it can fail.
   */
  public List<Result> prove(Proof.Method method, Supplier<Budget> budgets) {
    List<Claim> claims = new ArrayList<>(system.claims(StateInvariant.class));
    if (claims.isEmpty()) {
      claims.add(new Claim.Implicit(Claim.Kind.ERROR, "the absence of failures", system.range()));
    }
    List<Result> results = new ArrayList<>();
    for (Claim claim : claims) {
      results.add(Attempt.of(claim, budgets.get(), limited -> decide(claim, method, limited)));
    }
    Optional<Result> failure = results.stream().filter(ProcessProofs::isFailure).findFirst();
    if (failure.isEmpty()) {
      return results;
    }
    List<Result> after = new ArrayList<>(List.of(failure.get()));
    for (int i = 0; i < claims.size() && claims.get(i) instanceof StateInvariant invariant; i++) {
      Result result = results.get(i);
      after.add(
          result.verdict().equals(Verdict.FAILS) && !isFailure(result)
              ? result
              : Result.unknown(invariant, InstanceReport.failsFirst(), List.of()));
    }
    return after;
  }

  /**
   * The results of searching the instance, each replaced by what a brief attempt shows of all
   * sizes. The attempt comes first, since the search may use up all the time there is.
   */
  public List<Result> strengthen(Supplier<List<Result>> search, Budget budget) {
    Budget all = budget.share(SHARES).within(ALL_BRIEF);
    List<Result> proofs = prove(Proof.Method.AUTO, () -> all.within(BRIEF));
    List<Result> results = new ArrayList<>(search.get());
    if (results.stream().anyMatch(ProcessProofs::isFailure)) {
      return results;
    }
    for (Result proof : proofs) {
      if (isFailure(proof)) {
        results.add(0, proof);
      } else if (!(proof.verdict() instanceof Verdict.Unknown)) {
        results.replaceAll(own -> own.claim().equals(proof.claim()) ? stronger(own, proof) : own);
      }
    }
    hintAtOtherSizes(results);
    return results;
  }

  /** Once is enough: under the last invariant that holds on the instance alone. */
  private void hintAtOtherSizes(List<Result> results) {
    for (int i = results.size() - 1; i >= 0 && !system.parameters().isEmpty(); i--) {
      Result result = results.get(i);
      if (result.claim() instanceof StateInvariant
          && result.verdict().equals(Verdict.HOLDS)
          && result.scope() == Result.Scope.INSTANCE) {
        results.set(
            i,
            result.adding(
                List.of("Other sizes are open; 'frieze prove' tries longer, or says why.")));
        return;
      }
    }
  }

  public Result check(Certificate certificate, Budget budget) {
    StateInvariant invariant = certificate.claimIn(system, StateInvariant.class);
    try {
      return proving(invariant, budget).check(certificate);
    } catch (Irregular irregular) {
      return Result.irregular(certificate, irregular, List.of());
    }
  }

  private Result stronger(Result own, Result proof) {
    if (own.verdict().equals(Verdict.FAILS)) {
      return own;
    }
    return own.verdict().equals(Verdict.HOLDS) && proof.verdict().equals(Verdict.FAILS)
        ? proof.adding(List.of("It does hold" + compiled.instance().where() + "."))
        : proof;
  }

  public Result decide(Claim claim, Proof.Method method, Budget budget) {
    try {
      return proving(claim, budget)
          .decide(claim, system, method, safety -> report(claim, safety, words(budget)));
    } catch (Irregular irregular) {
      List<String> advice = List.of("'frieze explore' decides one size.");
      return compiled.refusal().isPresent()
          ? Result.irregular(claim, irregular, advice)
          : Result.unknown(
                  claim,
                  new Exhausted(Verdict.Unknown.METHOD, "its condition does not compile to words"),
                  advice)
              .with(new Evidence.Culprit(irregular.range(), irregular.getMessage()));
    }
  }

  private Result report(Claim claim, Safety safety, ProcessWords words) {
    Sizes sizes = Sizes.of(words.coverage());
    if (safety instanceof Safety.Safe safe) {
      return InvariantReport.holds(claim, safe, words.system().alphabet(), sizes);
    }
    if (safety instanceof Safety.Open open) {
      String checked =
          open.length() <= 1
              ? "No size was searched in full."
              : "It holds at every size up to " + (open.length() - 1) + ".";
      return Result.unknown(claim, open.cause(), List.of(checked));
    }
    return refuted(claim, words.run(((Safety.Unsafe) safety).run())).with(sizes.scope());
  }

  /** The run ends where the invariant is false, or else where it or a move fails. */
  private static Result refuted(Claim claim, Run run) {
    InstanceReport report = new InstanceReport(run.instance());
    List<Expr> observed =
        claim instanceof StateInvariant invariant ? List.of(invariant.condition()) : List.of();
    Interpreter interpreter = new Interpreter(run.instance());
    try {
      return observed.stream().anyMatch(condition -> interpreter.value(condition, run.last()) == 0)
          ? report.violation(claim, Shown.of(run))
          : report.failure(run.extendedToFailure(observed));
    } catch (Failure cause) {
      return report.failure(run.failingWith(cause));
    }
  }

  private Proving proving(Claim claim, Budget budget) {
    ProcessWords words = words(budget);
    if (words.leastMisfit().isPresent()) {
      throw new Exhausted(
          Verdict.Unknown.METHOD,
          "at size "
              + words.leastMisfit().getAsInt()
              + " an initial value is out of range, so the model does not start; narrow the parameter's range");
    }
    List<Automaton> bad = new ArrayList<>(List.of(words.failing()));
    if (claim instanceof StateInvariant invariant) {
      bad.add(words.invariant(invariant, budget).bad(words.system().valid(), budget));
    }
    if (structure == null) {
      structure = words.structure(budget);
    }
    return new Proving(
        words.system(),
        structure,
        Languages.union(bad, budget),
        Sizes.of(words.coverage()),
        budget);
  }

  private ProcessWords words(Budget budget) {
    return compiled.words(budget);
  }

  private static boolean isFailure(Result result) {
    return result.claim().kind() == Claim.Kind.ERROR && result.verdict().equals(Verdict.FAILS);
  }
}
