package dev.frieze.ide.jobs;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Compared;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.FoundPushdown;
import dev.frieze.analysis.Proved;
import dev.frieze.analysis.Result;
import dev.frieze.ide.exhibits.Exhibit;
import dev.frieze.ide.traces.Trace;
import dev.frieze.language.print.Blocks;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Claim;
import dev.frieze.model.Condition;
import dev.frieze.model.Goal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Spelling;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import java.util.Set;

/** Makes of each kind of {@link Evidence} what the views can show, and the editor insert. */
public final class Findings {
  private Findings() {}

  public static Finding of(Result result, Analysis analysis) {
    SourceRange range =
        result.culprit().map(Evidence.Culprit::range).orElse(result.claim().range());
    Finding plain = Finding.inWords(mark(result), result.headline(), result.details(), range);
    // The verdict stands even if nothing is left for its illustration.
    return Attempt.orElse(() -> illustrated(plain, result, analysis), cause -> plain);
  }

  private static Finding illustrated(Finding plain, Result result, Analysis analysis) {
    if (result.evidence() instanceof Evidence.Found found) {
      return pattern(plain, result.claim(), found, analysis);
    }
    if (result.evidence() instanceof FoundPushdown found) {
      return ProofFindings.pushdown(plain, result.claim(), found, analysis);
    }
    if (result.evidence() instanceof Proved proved) {
      return ProofFindings.proof(plain, result.claim(), proved, analysis.model());
    }
    if (result.evidence() instanceof Evidence.Counterexample counterexample) {
      return plain.tracing(budget -> Trace.of(counterexample.run(), budget));
    }
    if (result.evidence() instanceof Compared compared) {
      return compared
          .run()
          .map(run -> plain.tracing(budget -> Trace.of(run, budget)))
          .orElse(plain);
    }
    if (result.evidence() instanceof Evidence.Trace run
        && analysis.model() instanceof WordSystem system) {
      return plain.tracing(budget -> Trace.of(run, system));
    }
    return plain;
  }

  private static Finding pattern(
      Finding plain, Claim goal, Evidence.Found found, Analysis analysis) {
    Alphabet letters = analysis.alphabet();
    Finding drawn =
        found
            .transducer()
            .map(transducer -> plain.drawing(Exhibit.of(goal.name(), transducer, letters)))
            .orElse(plain);
    if (isSymmetry(goal) && found.declarable()) {
      return drawn.inserting("symmetry " + found.description().orElseThrow());
    }
    if (!(analysis.model() instanceof WordSystem system)) {
      return drawn;
    }
    String name = system.freshName(goal.name(), Set.of());
    String claim = claim(goal, name);
    return found
        .transducer()
        .map(transducer -> drawn.inserting(Blocks.transducer(name, transducer, letters) + claim))
        .orElse(drawn);
  }

  /** The line that follows what was found for a goal, under some name, if that is a symmetry. */
  static String claim(Claim goal, String name) {
    return isSymmetry(goal) ? "\nsymmetry " + Spelling.name(name) : "";
  }

  private static boolean isSymmetry(Claim goal) {
    return !(goal instanceof Goal written)
        || written.requirements().containsAll(Condition.SYMMETRY);
  }

  private static Finding.Mark mark(Result result) {
    if (result.verdict() instanceof Verdict.Unknown) {
      return Finding.Mark.UNKNOWN;
    }
    if (result.isWarning()) {
      return Finding.Mark.WARNING;
    }
    return result.verdict().equals(Verdict.HOLDS) ? Finding.Mark.HOLDS : Finding.Mark.FAILS;
  }
}
