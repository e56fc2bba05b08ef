package dev.frieze.analysis;

import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Progress;
import dev.frieze.model.Verdict;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs an engine, and turns every way in which it can stop short into "unknown". */
public final class Attempt {
  /** The time for a claim about all sizes whose budget sets none. Some of these are undecidable. */
  public static final Duration DEFAULT_TIME = Duration.ofSeconds(30);

  private Attempt() {}

  /** For a question that may have no answer: a budget without a time limit gets the default. */
  public static Result of(Claim claim, Budget budget, Function<Budget, Result> engine) {
    budget.report(new Progress.Started(claim));
    return orElse(
        () -> engine.apply(budget.orWithin(DEFAULT_TIME)), cause -> Result.unknown(claim, cause));
  }

  /** The work's value, or else what is made of the reason why there is none. */
  public static <T> T orElse(Supplier<T> work, Function<Exhausted, T> unknown) {
    try {
      return work.get();
    } catch (Exhausted exhausted) {
      return unknown.apply(exhausted);
    } catch (RuntimeException | StackOverflowError fault) {
      return unknown.apply(
          new Exhausted(Verdict.Unknown.METHOD, "this is a fault in Frieze: " + fault));
    } catch (OutOfMemoryError full) {
      return unknown.apply(Exhausted.heap());
    }
  }
}
