package dev.frieze.explore.sweep;

/** A move, or an observed condition, fails in the state that a search has come to. */
final class ModelFails extends RuntimeException {
  private final transient Subject subject;

  ModelFails(Subject subject) {
    super(null, null, false, false);
    this.subject = subject;
  }

  Subject subject() {
    return subject;
  }
}
