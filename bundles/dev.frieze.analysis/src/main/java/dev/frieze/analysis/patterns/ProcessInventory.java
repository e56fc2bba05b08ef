package dev.frieze.analysis.patterns;

import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.Sizes;
import dev.frieze.model.Budget;
import dev.frieze.model.Goal;
import dev.frieze.model.Pattern;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.words.ProcessWords;
import dev.frieze.synthesis.all.Survey;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finds independent symmetries of a process model, on its words. */
public final class ProcessInventory {
  private ProcessInventory() {}

  /** Without words there is one pattern of the library at most, and no group. */
  public static List<Result> of(
      Compiled compiled, ProcessSymmetries symmetries, SynthesisOptions options, Budget budget) {
    ProcessSystem system = compiled.instance().system();
    ProcessWords words;
    try {
      words = compiled.words(budget);
    } catch (Irregular irregular) {
      Result one = symmetries.synthesize(Goal.symmetry("Found", system.range()), options, budget);
      Result group =
          Result.irregular(
              InventoryReport.group(system),
              irregular,
              List.of("'frieze annotate' gives the group that the text shows on one instance."));
      return one.verdict().equals(Verdict.HOLDS) ? List.of(one, group) : List.of(group);
    }
    Function<Pattern, Optional<String>> claims =
        pattern ->
            Library.movesOnlyPositions(pattern)
                ? Optional.of(
                    symmetries.claim(pattern, words.families(), false, system.range()).name())
                : Optional.empty();
    return new InventoryReport(
            system, words.system().alphabet(), Sizes.of(words.coverage()), claims)
        .of(Survey.of(Structure.of(words.system(), budget), options, budget), budget);
  }
}
