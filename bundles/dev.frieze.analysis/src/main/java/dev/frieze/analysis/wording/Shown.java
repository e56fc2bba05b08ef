package dev.frieze.analysis.wording;

import dev.frieze.analysis.Evidence;
import dev.frieze.automata.Word;
import dev.frieze.explore.search.Sighting;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A counterexample, ready for a result.
 *
 * @param lines aligned for a fixed-width font
 */
public record Shown(int steps, List<String> lines, Evidence evidence) {
  public static Shown of(Run run) {
    return new Shown(run.moves().size(), RunLines.of(run), new Evidence.Counterexample(run));
  }

  public static Shown of(Sighting sighting) {
    Shown shown = of(sighting.run());
    return sighting.shortest()
        ? shown
        : new Shown(
            shown.steps(),
            Stream.concat(shown.lines().stream(), Stream.of("A shorter run may exist.")).toList(),
            shown.evidence());
  }

  /** Looking each step up among the actions as written replays the run. */
  public static Shown of(List<Word> run, WordSystem system) {
    Table table = new Table(system.alphabet()).row(run.get(0), "initial");
    List<Evidence.Step> steps = new ArrayList<>();
    for (int i = 1; i < run.size(); i++) {
      String action = system.actionOf(Word.zip(run.get(i - 1), run.get(i))).name();
      steps.add(new Evidence.Step(action, run.get(i)));
      table.row(run.get(i), "by " + action);
    }
    return new Shown(steps.size(), table.lines(), new Evidence.Trace(run.get(0), steps));
  }
}
