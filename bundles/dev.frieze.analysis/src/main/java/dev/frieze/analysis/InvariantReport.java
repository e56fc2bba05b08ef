package dev.frieze.analysis;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Invariant;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.safety.Fixpoints;
import dev.frieze.synthesis.safety.Safety;
import java.util.ArrayList;
import java.util.List;

/** Decides an invariant and words the answer. */
final class InvariantReport {
  private InvariantReport() {}

  static Result of(Invariant invariant, WordSystem system, Structure structure, Budget budget) {
    Automaton declared =
        system
            .initial()
            .orElseThrow(
                () ->
                    new Exhausted(
                        Verdict.Unknown.METHOD, "the system has no 'initial' words to start from"));
    Automaton initial = Languages.intersection(declared, structure.valid()).build(budget);
    Automaton bad = invariant.bad(structure.valid(), budget);
    if (!(Fixpoints.decide(initial, bad, structure.steps(), budget)
        instanceof Safety.Unsafe unsafe)) {
      return new Result(
          invariant,
          Verdict.HOLDS,
          Result.Scope.ALL_SIZES,
          invariant.name() + " holds, for all sizes",
          List.of(),
          new Evidence.None());
    }
    List<Word> run = unsafe.run();
    Table table = new Table(system.alphabet()).row(run.get(0), "initial");
    List<Evidence.Step> steps = new ArrayList<>();
    for (int i = 1; i < run.size(); i++) {
      // Looking each step up among the actions as written replays the run.
      String action = system.actionOf(Word.zip(run.get(i - 1), run.get(i))).name();
      steps.add(new Evidence.Step(action, run.get(i)));
      table.row(run.get(i), "by " + action);
    }
    String headline =
        invariant.name()
            + " fails at length "
            + run.get(0).length()
            + ", after "
            + Prose.count(steps.size(), "step");
    return new Result(
        invariant,
        Verdict.FAILS,
        Result.Scope.ALL_SIZES,
        headline,
        table.lines(),
        new Evidence.Trace(run.get(0), steps));
  }
}
