package dev.frieze.ide.traces;

import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Prose;
import dev.frieze.model.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * What can be said of one row of a trace, and where a simulation can go from it.
 *
 * @param remark such as which invariants are broken
 */
public record Outlook(String remark, List<Choice> choices) {
  private static final int MOST = 100;
  private static final Duration TIME = Duration.ofSeconds(5);

  /**
   * A frame for some row.
   *
   * @param taken whether the trace goes on with it already
   */
  public record Choice(int row, Frame frame, String step, String effect, boolean taken) {}

  public static Outlook of(Trace trace, int row, Budget budget) {
    return Attempt.orElse(
        () -> within(trace, row, budget.within(TIME)),
        cause -> new Outlook("The next steps are unknown: " + cause.getMessage() + ".", List.of()));
  }

  private static Outlook within(Trace trace, int row, Budget budget) {
    Frame at = trace.frames().get(row);
    if (at.failure().isPresent()) {
      return new Outlook("The step fails: " + at.failure().get() + ".", List.of());
    }
    List<Frame> steps = at.successors(MOST + 1, budget);
    List<Frame> starts = row == 0 ? at.otherStarts(MOST + 1, budget) : List.of();
    List<Choice> choices = new ArrayList<>();
    for (Frame next : steps.stream().limit(MOST).toList()) {
      String effect = next.failure().map(why -> "fails: " + why).orElse(trace.changes(at, next));
      boolean taken = row + 1 < trace.frames().size() && trace.frames().get(row + 1).equals(next);
      choices.add(new Choice(row + 1, next, next.step(), effect, taken));
    }
    for (Frame start : starts.stream().limit(MOST).toList()) {
      choices.add(new Choice(0, start, "start instead with", trace.changes(at, start), false));
    }
    List<String> broken = at.broken();
    return new Outlook(
        (broken.isEmpty() ? "" : "This state breaks " + Prose.list(broken, "and") + ". ")
            + enabled(steps.size())
            + (starts.size() > MOST ? " Only the first " + MOST + " other starts are listed." : ""),
        choices);
  }

  private static String enabled(int steps) {
    if (steps == 0) {
      return "No step is enabled.";
    }
    return steps > MOST
        ? "Only the first " + MOST + " enabled steps are listed."
        : Prose.count(steps, "step") + " can follow; double-click one to take it.";
  }
}
