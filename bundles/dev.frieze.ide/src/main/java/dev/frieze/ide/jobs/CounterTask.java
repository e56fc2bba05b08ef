package dev.frieze.ide.jobs;

import dev.frieze.analysis.Counters;
import dev.frieze.analysis.Evidence;
import dev.frieze.language.print.ProcessText;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.process.Instance;
import java.util.List;

/** Shows the counter program of the chosen instance, as source. */
public final class CounterTask {
  private CounterTask() {}

  public static void show(Inquiry inquiry) {
    Instance instance = inquiry.instance();
    Counters.Translation translation =
        Counters.translate(instance, CounterOptions.DEFAULT, inquiry.budget());
    if (translation instanceof Counters.Program program) {
      inquiry.add(
          Finding.inWords(
              Finding.Mark.NOTE,
              "Counter program of " + instance.system().name() + instance.where(),
              ProcessText.of(program.system(), program.notes()).lines().toList(),
              instance.system().range()));
    } else {
      Evidence.Culprit culprit = ((Counters.Refusal) translation).culprit();
      inquiry.add(
          Finding.inWords(
              Finding.Mark.UNKNOWN,
              "There is no counter program: " + culprit.reason(),
              List.of(
                  "Explore the model with the engine 'explicit', or with 'bdd' and the reduction 'none'."),
              culprit.range()));
    }
  }
}
