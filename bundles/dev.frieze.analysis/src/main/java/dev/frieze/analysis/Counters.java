package dev.frieze.analysis;

import dev.frieze.analysis.search.CounterReport;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.symbolic.SymbolicEngine;
import dev.frieze.symbolic.counters.CounterModel;
import dev.frieze.symbolic.local.Lifetime;
import dev.frieze.symbolic.local.Uncountable;
import java.util.ArrayList;
import java.util.List;

/** What counter abstraction can show of a model, beside verdicts. */
public final class Counters {
  private Counters() {}

  /** A counter program, or why there is none. */
  public sealed interface Translation {}

  /**
   * The program as a model.
   *
   * @param notes how to read it, and what it leaves out
   */
  public record Program(ProcessSystem system, List<String> notes) implements Translation {}

  /** Counters cannot express the model. */
  public record Refusal(Evidence.Culprit culprit) implements Translation {}

  /** A sentence about the variable or channel that is declared at some place. */
  public record Note(SourceRange range, String text) {}

  /** Throws {@link Exhausted} when the budget ends. */
  public static Translation translate(Instance instance, CounterOptions options, Budget budget) {
    try {
      SymbolicEngine engine = SymbolicEngine.counted(instance, List.of(), options, budget);
      CounterModel model = engine.counterModel();
      List<String> notes =
          new ArrayList<>(
              List.of(
                  "The counter program of " + instance.system().name() + instance.where() + "."));
      notes.addAll(CounterReport.lines(engine.counters().orElseThrow(), options, budget));
      if (model.system().variables().stream()
          .anyMatch(variable -> variable.name().endsWith("_who"))) {
        notes.add(
            "A process that some cell names is in no counter. That cell's _state is its local state,");
        notes.add("and its _who is the first cell that names the same process.");
      }
      if (!model.omitted().isEmpty()) {
        notes.add(
            "Left out, since only 'explore --engine bdd' can decide them on counters: "
                + Prose.list(model.omitted().stream().map(Claim::name).toList(), "and")
                + ".");
      }
      return new Program(model.system(), notes);
    } catch (Uncountable cause) {
      return new Refusal(new Evidence.Culprit(cause.range(), cause.getMessage()));
    }
  }

  /** For each variable and channel that belongs to a process, where it is live. */
  public static List<Note> liveness(Instance instance, Budget budget) {
    List<Note> notes = new ArrayList<>();
    for (Family family : instance.system().families()) {
      try {
        Lifetime.of(instance, family, budget)
            .forEach(life -> notes.add(new Note(life.local().range(), words(life))));
      } catch (Uncountable tooMany) {
        notes.add(new Note(family.range(), "Liveness is unknown: " + tooMany.getMessage() + "."));
      }
    }
    return notes;
  }

  private static String words(Lifetime life) {
    if (life.live().isEmpty()) {
      return "Never live: its value is never read.";
    }
    if (life.live().size() == life.points()) {
      return "Live everywhere: it may always be read before it is assigned.";
    }
    return "Live where "
        + life.counter().orElseThrow().storage().name()
        + " is "
        + Prose.list(life.live(), "or")
        + ". Elsewhere it is assigned before it is read, so counters forget it.";
  }
}
