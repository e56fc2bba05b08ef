package dev.frieze.analysis.proofs;

import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Proved;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.Shown;
import dev.frieze.analysis.wording.Sizes;
import dev.frieze.automata.Word;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Claim;
import dev.frieze.model.Proof;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.synthesis.safety.Safety;
import dev.frieze.synthesis.safety.Vacuity;
import java.util.List;

/** Words the answer to an invariant of a word-level system. */
public final class InvariantReport {
  private InvariantReport() {}

  public static Result of(Claim invariant, Safety safety, WordSystem system) {
    if (safety instanceof Safety.Safe safe) {
      return holds(invariant, safe, system.alphabet(), Sizes.ALL_WORDS);
    }
    if (safety instanceof Safety.Open open) {
      return Result.unknown(
          invariant,
          open.cause(),
          List.of(
              open.length() == 0
                  ? "No length was searched in full."
                  : "It holds at every length up to " + (open.length() - 1) + "."));
    }
    return fails(invariant, ((Safety.Unsafe) safety).run(), system);
  }

  static Result holds(Claim invariant, Safety.Safe safe, Alphabet letters, Sizes sizes) {
    Proof proof = safe.proof();
    String how =
        safe.vacuity()
            .map(reason -> describe(reason, sizes))
            .orElse(
                "Proved by "
                    + (proof instanceof Proof.Abstraction
                        ? "a finite abstraction"
                        : "an inductive invariant")
                    + " of "
                    + Prose.count(proof.automaton().states(), "state")
                    + ".");
    return holds(invariant, sizes, how, new Proved(proof, letters, false));
  }

  static Result holds(Claim invariant, Sizes sizes, String how, Proved proved) {
    String headline = invariant.name() + " holds, " + sizes.phrase();
    return new Result(invariant, Verdict.HOLDS, sizes.scope(), headline, List.of(how), proved);
  }

  static String describe(Vacuity reason, Sizes sizes) {
    return "It holds vacuously: "
        + (sizes.ofProcesses() ? ofProcesses(reason) : ofWords(reason))
        + ".";
  }

  private static String ofWords(Vacuity reason) {
    return switch (reason) {
      case NOTHING_INITIAL -> "nothing is initial, so nothing is reachable";
      case NOTHING_BAD -> "no bad word can be spelt, since no valid word breaks it";
      case LETTERS ->
          "no bad word can be spelt, since each has a letter that no initial word has and no step"
              + " brings in";
      case FIRST_LETTER ->
          "no bad word can be spelt, since each begins with a letter that no initial word begins"
              + " with and no step puts first";
      case LENGTHS -> "nothing is initial at the length of any bad word";
    };
  }

  private static String ofProcesses(Vacuity reason) {
    return switch (reason) {
      case NOTHING_INITIAL -> "no state is initial, so nothing is reachable";
      case NOTHING_BAD, LENGTHS -> "no state breaks it, reachable or not";
      case LETTERS, FIRST_LETTER ->
          "to break it a process needs values that it neither starts with nor gets from any rule";
    };
  }

  private static Result fails(Claim invariant, List<Word> run, WordSystem system) {
    Shown shown = Shown.of(run, system);
    String headline =
        invariant.name()
            + " fails at length "
            + run.get(0).length()
            + (shown.steps() == 0
                ? ", in an initial word"
                : ", after " + Prose.count(shown.steps(), "step"));
    return new Result(
        invariant,
        Verdict.FAILS,
        Result.Scope.ALL_SIZES,
        headline,
        shown.lines(),
        shown.evidence());
  }
}
