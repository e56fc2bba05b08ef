package dev.frieze.cli;

/** Ends a command with status 2. */
final class BadInput extends Ending {
  BadInput(String message) {
    super(Status.BAD_INPUT, message);
  }
}
