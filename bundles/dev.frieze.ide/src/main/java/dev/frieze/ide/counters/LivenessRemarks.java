package dev.frieze.ide.counters;

import dev.frieze.analysis.Counters;
import dev.frieze.ide.review.Remark;
import dev.frieze.ide.review.Subject;
import dev.frieze.model.Budget;
import java.time.Duration;
import java.util.function.Consumer;

/** A hover on each local variable, which says where it is live. */
public final class LivenessRemarks {
  private static final Duration TIME = Duration.ofMillis(500);

  private LivenessRemarks() {}

  public static void review(Subject subject, Budget budget, Consumer<Remark> remarks) {
    subject.analysis().instance().stream()
        .flatMap(instance -> Counters.liveness(instance, budget.within(TIME)).stream())
        .forEach(note -> remarks.accept(Remark.hover(note.range(), note.text())));
  }
}
