package dev.frieze.analysis;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;

/** Small pieces of English. */
public final class Prose {
  private static final int MOST_DIGITS = 15;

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

  public static String number(long number) {
    return number(BigInteger.valueOf(number));
  }

  /** With commas between the thousands. */
  public static String number(BigInteger number) {
    StringBuilder digits = new StringBuilder(number.toString());
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** In full, unless that is too long to read. */
  public static String magnitude(BigInteger number) {
    return number.toString().length() <= MOST_DIGITS ? number(number) : "about " + rounded(number);
  }

  /** To two digits, such as "1,200" or "3.5e40". */
  public static String rounded(BigInteger number) {
    BigInteger round = new BigDecimal(number).round(new MathContext(2)).toBigInteger();
    String digits = round.toString();
    return digits.length() <= MOST_DIGITS
        ? number(round)
        : digits.charAt(0) + "." + digits.charAt(1) + "e" + (digits.length() - 1);
  }

  /** Such as "full on Client, of order 24". */
  public static String group(String name, BigInteger order) {
    return name + ", of order " + magnitude(order);
  }
}
