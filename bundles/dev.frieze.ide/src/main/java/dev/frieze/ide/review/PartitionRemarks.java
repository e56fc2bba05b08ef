package dev.frieze.ide.review;

import dev.frieze.analysis.Annotations;
import dev.frieze.analysis.Partitions;
import dev.frieze.analysis.Result;
import dev.frieze.ide.channels.Chart;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Instance;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Puts each rule's partition beside it, and marks the expressions that split it. */
final class PartitionRemarks {
  private static final Duration TIME = Duration.ofSeconds(1);

  private PartitionRemarks() {}

  /** Where nothing is split the minings would all be the same, so there are only hovers. */
  static void review(Subject subject, Budget budget, Consumer<Remark> remarks) {
    Optional<Instance> instance = subject.analysis().instance();
    if (instance.isEmpty()) {
      return;
    }
    List<Result> parts = new Annotations(instance.get(), budget.within(TIME)).parts();
    budget.check();
    boolean anySplit =
        parts.stream()
            .anyMatch(it -> it.evidence() instanceof Partitions p && !p.split().isEmpty());
    Set<SourceRange> rules = new HashSet<>();
    instance.get().system().rules().forEach(rule -> rules.add(rule.range()));
    for (Result part : parts) {
      SourceRange range = part.claim().range();
      if (part.evidence() instanceof Partitions partitions && !partitions.summary().isEmpty()) {
        if (rules.contains(range) || !partitions.split().isEmpty()) {
          List<String> lines = new ArrayList<>(List.of(part.headline() + instance.get().where()));
          lines.addAll(Chart.details(part, subject.source().text()));
          remarks.accept(Remark.hover(range, String.join("\n", lines)));
        }
        if (anySplit && rules.contains(range)) {
          remarks.accept(Remark.mining(range, partitions.summary() + instance.get().where()));
        }
        partitions
            .splitters()
            .forEach(cause -> remarks.accept(Remark.culprit(cause, "here " + part.headline())));
      }
    }
  }
}
