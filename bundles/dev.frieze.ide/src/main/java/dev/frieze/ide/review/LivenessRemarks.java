package dev.frieze.ide.review;

import dev.frieze.analysis.Counters;
import dev.frieze.model.Budget;
import java.time.Duration;
import java.util.function.Consumer;

/** A hover on each local variable, which says where it is live. */
final class LivenessRemarks {
  private static final Duration TIME = Duration.ofMillis(500);

  private LivenessRemarks() {}

  static void review(Subject subject, Budget budget, Consumer<Remark> remarks) {
    subject.analysis().instance().stream()
        .flatMap(instance -> Counters.liveness(instance, budget.within(TIME)).stream())
        .forEach(note -> remarks.accept(Remark.hover(note.range(), note.text())));
  }
}
