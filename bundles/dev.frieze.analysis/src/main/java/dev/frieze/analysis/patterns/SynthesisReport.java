package dev.frieze.analysis.patterns;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.FoundPushdown;
import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Result;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Claim;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Pattern;
import dev.frieze.model.Verdict;
import dev.frieze.synthesis.Synthesis;
import dev.frieze.synthesis.library.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words the end of a synthesis. */
public final class SynthesisReport {
  private SynthesisReport() {}

  /** The sizes are a phrase such as "for all sizes". */
  public static Result of(Goal goal, Synthesis synthesis, Alphabet alphabet, String sizes) {
    if (synthesis instanceof Synthesis.Found found) {
      return found(goal, found, alphabet, sizes);
    }
    if (synthesis instanceof Synthesis.FoundPushdown found) {
      return pushdown(goal, found.pattern(), sizes, Result.Scope.ALL_SIZES);
    }
    return synthesis instanceof Synthesis.Contradiction contradiction
        ? contradiction(goal, contradiction, alphabet)
        : notFound(goal, (Synthesis.NotFound) synthesis, alphabet);
  }

  private static Result found(Goal goal, Synthesis.Found found, Alphabet alphabet, String sizes) {
    Optional<String> description = found.name().map(name -> name.describe(alphabet));
    Optional<String> size =
        found.transducer().map(transducer -> Prose.count(transducer.states(), "state"));
    String what =
        description
            .map(words -> words + size.map(states -> " (" + states + ")").orElse(""))
            .orElseGet(() -> "a transducer of " + size.orElseThrow());
    List<String> details =
        size.isPresent()
            ? List.of()
            : List.of(
                "Its transducer is left out: a reflection has none, and others can be very large.");
    return new Result(
        goal,
        Verdict.HOLDS,
        Result.Scope.ALL_SIZES,
        goal.name() + " is " + what + ", verified " + sizes,
        details,
        new Evidence.Found(
            description,
            found.transducer(),
            found.name().filter(name -> !name.inverse()).isPresent()));
  }

  static Result pushdown(Claim goal, Pattern.Stacked pattern, String sizes, Result.Scope scope) {
    String headline =
        goal.name()
            + " is a pushdown of "
            + Prose.count(pattern.pushdown().control().states(), "state")
            + " and "
            + Prose.count(pattern.stackSymbols().size(), "stack symbol")
            + ", verified "
            + sizes;
    Pattern.Stacked named =
        new Pattern.Stacked(
            goal.name(), pattern.pushdown(), pattern.stackSymbols(), pattern.unambiguous());
    return new Result(goal, Verdict.HOLDS, scope, headline, List.of(), new FoundPushdown(named));
  }

  private static Result contradiction(
      Goal goal, Synthesis.Contradiction contradiction, Alphabet alphabet) {
    List<String> clauses =
        contradiction.requirements().stream()
            .map(requirement -> Descriptions.of(requirement, alphabet))
            .toList();
    String why =
        switch (contradiction.clash()) {
          case AT_LENGTH ->
              "these requirements contradict each other or the system at length "
                  + contradiction.length().orElseThrow();
          case UNBOUNDED ->
              "these requirements contradict each other, since they force ever more of a bounded letter";
          case TRIVIAL ->
              clauses.isEmpty()
                  ? "the valid words leave nothing to move at infinitely many lengths"
                  : "these requirements contradict the need for a non-trivial pattern";
        };
    return new Result(
        goal,
        Verdict.FAILS,
        Result.Scope.ALL_SIZES,
        goal.name() + " does not exist: " + why,
        clauses.stream().map(clause -> "  " + clause).toList(),
        new Evidence.Contradiction(clauses));
  }

  private static Result notFound(Goal goal, Synthesis.NotFound none, Alphabet alphabet) {
    List<String> details = new ArrayList<>();
    if (none.ruledOut() > 0) {
      details.add(
          "Ruled out: every transducer of at most "
              + Prose.count(none.ruledOut(), "state")
              + " that is deterministic on letter pairs.");
    }
    if (none.beyondBound().isPresent()) {
      details.add(
          "Beyond the bound, " + none.beyondBound().get().describe(alphabet) + " meets the goal.");
    } else if (none.libraryTried()) {
      details.add(
          "Tried in vain: the library, with blocks of up to "
              + Catalogue.LONGEST_BLOCK
              + ", fixing up to "
              + Catalogue.LONGEST_PREFIX
              + ", and renamings.");
    }
    return Result.unknown(goal, none.cause(), details);
  }
}
