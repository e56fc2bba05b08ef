package dev.frieze.ide.jobs;

import dev.frieze.analysis.Analysis;
import dev.frieze.ide.traces.Trace;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Model;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Instance;
import java.util.List;
import java.util.Map;

/** The tasks that check, explore, simulate and synthesise. */
public final class Tasks {
  private Tasks() {}

  public static void check(Inquiry inquiry) {
    if (inquiry.model().claims().isEmpty() && !inquiry.analysis().hasInstance()) {
      throw inquiry.refusal("nothing to check; add a 'symmetry', 'invariant' or 'synthesize' line");
    }
    inquiry.analysis().checkAll(inquiry.budget(), inquiry::add);
  }

  public static void verify(Inquiry inquiry) {
    inquiry.decide(
        inquiry.model().claims().stream().filter(c -> c.kind() == Claim.Kind.SYMMETRY).toList(),
        inquiry.analysis()::check,
        "the model declares no symmetry; add a 'symmetry' line, or let Synthesize find one");
  }

  public static Task explore(ExploreOptions options) {
    return inquiry -> sized(inquiry).explore(options, inquiry.budget()).forEach(inquiry::add);
  }

  public static void simulate(Inquiry inquiry) {
    Model model = inquiry.model();
    Trace start =
        model instanceof WordSystem system
            ? Trace.start(system, inquiry.length(), inquiry.budget())
                .orElseThrow(() -> inquiry.refusal("no word to start from; choose another length"))
            : Trace.start(inquiry.instance(), inquiry.budget());
    String where =
        inquiry
            .analysis()
            .instance()
            .map(Instance::where)
            .orElse(" at length " + start.columns().size());
    inquiry.add(
        Finding.inWords(
                Finding.Mark.NOTE,
                "Simulation of " + model.name() + where,
                List.of("Take its steps in the Trace view."),
                model.range())
            .tracing(budget -> start));
  }

  private static Analysis sized(Inquiry inquiry) {
    if (inquiry.analysis().hasInstance()) {
      return inquiry.analysis();
    }
    long length =
        inquiry
            .length()
            .orElseThrow(() -> inquiry.refusal("give the length of the words to explore"));
    return new Analysis(inquiry.model(), Map.of(Report.LENGTH, length));
  }

  public static void synthesize(Inquiry inquiry) {
    Goal goal = inquiry.atCaret(inquiry.model().goals());
    inquiry.add(inquiry.analysis().check(goal, inquiry.budget()));
  }
}
