package dev.frieze.cli;

import static java.util.Objects.requireNonNull;

/** Ends a command that has no results to give. Its message is ready to print. */
class Ending extends RuntimeException {
  private final int status;

  Ending(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  int status() {
    return status;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
