package dev.frieze.explore.adaptive;

import dev.frieze.model.Budget;
import java.util.function.LongConsumer;

/**
 * Counts work, in units of about one canonical form. Unlike a clock it gives the same count on
 * every run, so decisions may rest on it.
 */
final class Meter {
  private static final int BETWEEN_CHECKS = 256;

  private final Budget budget;
  private LongConsumer audit = work -> {};
  private long work;
  private long nextAudit = Long.MAX_VALUE;

  Meter(Budget budget) {
    this.budget = budget;
  }

  /** Shows the count to an auditor once it has reached some size, and each time that it doubles. */
  void audit(long first, LongConsumer auditor) {
    audit = auditor;
    nextAudit = first;
  }

  void tick() {
    if (++work % BETWEEN_CHECKS == 0) {
      budget.check();
    }
    if (work == nextAudit) {
      nextAudit *= 2;
      audit.accept(work);
    }
  }
}
