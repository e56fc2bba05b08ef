package dev.frieze.cli;

/** Ends a command with status 2. Its message is ready to print. */
final class BadInput extends RuntimeException {
  BadInput(String message) {
    super(message, null, false, false);
  }
}
