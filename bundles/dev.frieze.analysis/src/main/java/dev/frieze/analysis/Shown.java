package dev.frieze.analysis;

import dev.frieze.model.process.Run;
import java.util.List;

/**
 * A counterexample, ready for a result.
 *
 * @param lines aligned for a fixed-width font
 */
record Shown(int steps, List<String> lines, Evidence evidence) {
  static Shown of(Run run) {
    return new Shown(run.moves().size(), RunLines.of(run), new Evidence.Counterexample(run));
  }
}
