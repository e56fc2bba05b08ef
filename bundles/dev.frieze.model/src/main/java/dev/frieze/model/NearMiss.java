package dev.frieze.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Suggests the name that a user probably meant. */
public final class NearMiss {
  private static final int LISTED = 8;
  private static final int LONGEST = 60;

  private NearMiss() {}

  /** The end of a message about an unknown name: a suggestion, the known names, or nothing. */
  public static String hint(String name, Collection<String> known) {
    return suggestion(name, known)
        .orElse(
            known.isEmpty() || known.size() > LISTED
                ? ""
                : "; expected " + String.join(", ", known));
  }

  /** "; did you mean …?", where a known name is close. */
  public static Optional<String> suggestion(String name, Collection<String> known) {
    int tolerance = name.length() > LONGEST ? -1 : (name.length() + 1) / 3;
    return known.stream()
        .filter(
            other -> !other.equals(name) && Math.abs(other.length() - name.length()) <= tolerance)
        .filter(other -> distance(name, other) <= tolerance)
        .min(Comparator.comparingInt(other -> distance(name, other)))
        .map(other -> "; did you mean '" + other + "'?");
  }

  /** Edit distance, where case is free and exchanging two neighbours is one edit. */
  private static int distance(String typed, String known) {
    String one = typed.toLowerCase(Locale.ROOT);
    String other = known.toLowerCase(Locale.ROOT);
    int[][] cost = new int[one.length() + 1][other.length() + 1];
    for (int i = 0; i <= one.length(); i++) {
      for (int j = 0; j <= other.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && one.charAt(i - 1) == other.charAt(j - 2)
            && one.charAt(i - 2) == other.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[one.length()][other.length()];
  }
}
