package dev.frieze.analysis;

import java.math.BigInteger;
import java.util.List;

/** Small pieces of English. */
public final class Prose {
  private Prose() {}

  /** "a", "a and b", "a, b and c". */
  public static String list(List<String> items, String conjunction) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
  }

  /** "1 step", "2,500 steps". */
  public static String count(long number, String noun) {
    return count(BigInteger.valueOf(number), noun);
  }

  public static String count(BigInteger number, String noun) {
    return number(number) + " " + noun + (number.equals(BigInteger.ONE) ? "" : "s");
  }

  /** With commas between the thousands. */
  public static String number(BigInteger number) {
    StringBuilder digits = new StringBuilder(number.toString());
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }
}
