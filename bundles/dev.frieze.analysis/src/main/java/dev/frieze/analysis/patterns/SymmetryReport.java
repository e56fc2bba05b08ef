package dev.frieze.analysis.patterns;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.Table;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Word;
import dev.frieze.model.Action;
import dev.frieze.model.Budget;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Invariant;
import dev.frieze.model.Pattern;
import dev.frieze.model.Symmetry;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.symmetry.Refutation;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.Verifier;
import dev.frieze.symmetry.Violation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Verifies a symmetry claim and words the answer. */
public final class SymmetryReport {
  /**
   * What is said beside a verdict may use this much for one automaton; past it, it is left unsaid.
   */
  private static final long ASIDE_BYTES = 8L << 20;

  private static final String MAPS_TO = "maps to";
  private static final String STEPS_TO = "→";

  private final WordSystem system;
  private final Verifier verifier;
  private final Budget budget;

  public SymmetryReport(WordSystem system, Structure structure, Budget budget) {
    this.system = system;
    this.verifier = new Verifier(system, structure);
    this.budget = budget;
  }

  public Result of(Symmetry claim) {
    return verifier
        .refute(claim.pattern(), claim.perAction(), budget)
        .map(refutation -> fails(claim, refutation))
        .orElseGet(() -> holds(claim));
  }

  private Result holds(Symmetry claim) {
    Function<Automaton, Optional<Boolean>> preserves =
        words -> aside(small -> verifier.preserves(claim.pattern(), words, small));
    Preservation preservation = new Preservation();
    system.initial().ifPresent(words -> preservation.initial(preserves.apply(words)));
    for (Invariant invariant : system.claims(Invariant.class)) {
      preservation.invariant(invariant.name(), preserves.apply(invariant.words()));
    }
    return new Result(
        claim,
        Verdict.HOLDS,
        Result.Scope.ALL_SIZES,
        claim.name() + " is a symmetry, for all sizes",
        preservation.lines(),
        preservation.evidence());
  }

  private Result fails(Symmetry claim, Refutation refutation) {
    Violation violation = refutation.violation();
    Table table = new Table(system.alphabet());
    Evidence.Witness witness =
        violation instanceof Violation.BreaksStep step
            ? brokenStep(step, refutation.action(), table)
            : brokenMap(violation, table);
    String subject =
        refutation.member().map(member -> Descriptions.of(member, system.alphabet())).orElse("it");
    String fault =
        switch (witness.condition()) {
          case "homomorphism" -> "breaks a step";
          case "valid" -> "maps a valid word to an invalid one";
          case "function" -> "is not a function";
          default -> "is not " + witness.condition();
        };
    List<String> details = new ArrayList<>(table.lines());
    List<String> others = alternatives(claim);
    if (!others.isEmpty()) {
      details.add(Alternatives.hold(others) + ".");
    }
    String headline =
        claim.name()
            + " is not a symmetry: "
            + subject
            + " "
            + fault
            + " at length "
            + violation.length();
    return new Result(claim, Verdict.FAILS, Result.Scope.ALL_SIZES, headline, details, witness);
  }

  private Evidence.Witness brokenStep(
      Violation.BreaksStep step, Optional<Action> only, Table table) {
    String action = only.orElseGet(() -> system.actionOf(step.word())).name();
    table.row(step.word().input(), STEPS_TO, step.word().output(), "by " + action);
    table.row(
        step.image().input(),
        STEPS_TO,
        step.image().output(),
        only.isPresent() ? "is no step of " + action : "is no step");
    return new Evidence.Witness(
        "homomorphism",
        List.of(step.word().input(), step.word().output()),
        List.of(step.image().input(), step.image().output()),
        Optional.of(action));
  }

  public static Evidence.Witness brokenMap(Violation violation, Table table) {
    Word word = violation.word();
    if (violation instanceof Violation.NotFunction split) {
      table.row(word, MAPS_TO, split.image(), "").row(word, MAPS_TO, split.other(), "as well");
      return witness("function", List.of(word), List.of(split.image(), split.other()));
    }
    if (violation instanceof Violation.NotInjective merge) {
      table
          .row(word, MAPS_TO, merge.image(), "")
          .row(merge.other(), MAPS_TO, merge.image(), "as well");
      return witness("injective", List.of(word, merge.other()), List.of(merge.image()));
    }
    if (violation instanceof Violation.LeavesValid lost) {
      table.row(word, MAPS_TO, lost.image(), "which is not valid");
      return witness("valid", List.of(word), List.of(lost.image()));
    }
    boolean unread = violation instanceof Violation.NotTotal;
    table.row(word, unread ? "has no image" : "is the image of no valid word");
    return witness(unread ? "total" : "surjective", List.of(word), List.of());
  }

  private static Evidence.Witness witness(String condition, List<Word> words, List<Word> images) {
    return new Evidence.Witness(condition, words, images, Optional.empty());
  }

  private List<String> alternatives(Symmetry claim) {
    Predicate<Pattern> holds =
        pattern ->
            aside(small -> verifier.refute(pattern, claim.perAction(), small).isEmpty())
                .orElse(false);
    return Alternatives.to(claim.pattern(), Alternatives.PREFIXES, holds).stream()
        .map(
            pattern ->
                Descriptions.of(pattern, system.alphabet())
                    + (claim.perAction() ? " per action" : ""))
        .toList();
  }

  private Optional<Boolean> aside(Predicate<Budget> question) {
    return Exhausted.aside(() -> Optional.of(question.test(budget.withMemory(ASIDE_BYTES))));
  }
}
