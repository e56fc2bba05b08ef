package dev.frieze.cli;

import java.io.PrintWriter;
import java.util.function.BooleanSupplier;

/**
 * Where a command talks to its user.
 *
 * @param terminal whether {@code err} can show a line that changes
 * @param interrupted whether the user has asked the command to stop
 */
public record Console(
    PrintWriter out, PrintWriter err, boolean terminal, BooleanSupplier interrupted) {
  void say(String lines) {
    out.println(printable(lines));
  }

  void complain(String lines) {
    err.println(printable(lines));
  }

  /** Keeps the control characters of a name or a path from acting on the terminal. */
  static String printable(String text) {
    StringBuilder printable = new StringBuilder(text);
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (Character.isISOControl(next) && next != '\t' && next != '\n') {
        printable.setCharAt(i, '?');
      }
    }
    return printable.toString();
  }
}
