package dev.frieze.analysis;

import dev.frieze.automata.Transducer;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.Pattern;
import dev.frieze.model.Progress;
import dev.frieze.model.Symmetry;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.Synthesizer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides the claims of one system. It keeps what they share, and is for one thread at a time. */
public final class Analysis {
  /** The time for a claim whose budget sets none. Some of these questions are undecidable. */
  public static final Duration DEFAULT_TIME = Duration.ofSeconds(30);

  private final WordSystem system;
  private @Nullable Structure structure;

  public Analysis(WordSystem system) {
    this.system = system;
  }

  /**
   * Decides a claim of any kind. When the budget or the method runs out, the verdict is unknown.
   */
  public Result check(Claim claim, Budget budget) {
    if (claim instanceof Goal goal) {
      return synthesize(goal, SynthesisOptions.DEFAULT, budget);
    }
    return guarded(
        claim,
        budget,
        limited ->
            claim instanceof Symmetry symmetry
                ? new SymmetryReport(system, structure(limited), limited).of(symmetry)
                : InvariantReport.of((Invariant) claim, system, structure(limited), limited));
  }

  public Result synthesize(Goal goal, SynthesisOptions options, Budget budget) {
    return guarded(
        goal,
        budget,
        limited ->
            SynthesisReport.of(
                goal,
                Synthesizer.run(structure(limited), goal, options, limited),
                system.alphabet()));
  }

  /** The minimal transducer of a pattern, where it has one. */
  public static Optional<Transducer> transducer(Pattern pattern, Alphabet alphabet, Budget budget) {
    return Library.transducer(pattern, alphabet.size(), budget);
  }

  private Structure structure(Budget budget) {
    if (structure == null) {
      structure = Structure.of(system, budget);
    }
    return structure;
  }

  private static Result guarded(Claim claim, Budget budget, Function<Budget, Result> engine) {
    budget.report(new Progress.Started(claim));
    try {
      return engine.apply(budget.orWithin(DEFAULT_TIME));
    } catch (Exhausted exhausted) {
      return Result.unknown(claim, exhausted, List.of());
    } catch (RuntimeException | StackOverflowError fault) {
      return Result.unknown(
          claim,
          new Exhausted(Verdict.Unknown.METHOD, "this is a fault in Frieze: " + fault),
          List.of());
    } catch (OutOfMemoryError full) {
      return Result.unknown(claim, Exhausted.heap(), List.of());
    }
  }
}
