package dev.frieze.ide.review;

import dev.frieze.model.Budget;
import java.util.function.Consumer;

/** Remarks on a model that has no errors. It runs in the background, after each keystroke. */
@FunctionalInterface
public interface Reviewer {
  /**
   * The budget has one thread and little memory, and the next keystroke cancels it. A reviewer that
   * ends by {@link Exhausted} keeps the remarks that it has made.
   */
  void review(Subject subject, Budget budget, Consumer<Remark> remarks);
}
