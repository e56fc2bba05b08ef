package dev.frieze.ui.trace;

/** Shortens a text in the middle, since a queue changes at its two ends. */
final class Elision {
  private Elision() {}

  static String of(String text, int most) {
    if (text.codePointCount(0, text.length()) <= most) {
      return text;
    }
    return text.substring(0, text.offsetByCodePoints(0, most / 2))
        + "…"
        + text.substring(text.offsetByCodePoints(text.length(), -((most - 1) / 2)));
  }
}
