package dev.frieze.ide.jobs;

/** What a command asks about a model. It runs off the UI thread. */
@FunctionalInterface
public interface Task {
  /** May end by {@link Exhausted} or {@link Misfit}, which become findings. */
  void run(Inquiry inquiry);
}
