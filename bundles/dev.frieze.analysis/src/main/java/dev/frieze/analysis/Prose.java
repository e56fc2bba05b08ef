package dev.frieze.analysis;

import java.util.List;

/** Small pieces of English. */
final class Prose {
  private Prose() {}

  /** "a", "a and b", "a, b and c". */
  static String list(List<String> items, String conjunction) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
