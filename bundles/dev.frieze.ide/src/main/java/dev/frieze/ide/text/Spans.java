package dev.frieze.ide.text;

import static java.util.stream.Collectors.joining;

import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Finds the comments and the names in backticks without parsing. Each may hold what looks like the
 * other.
 */
public final class Spans {
  /**
   * A comment is the group. One of a line takes its break with it, and one never closed the rest.
   */
  private static final Pattern SPAN =
      Pattern.compile("`(?:[^`\\r\\n]*+`)?|(//[^\\r\\n]*+\\s*+|(?s:/\\*.*?(?:\\*/|\\z)))");

  private Spans() {}

  /** The comments in a run of whole tokens, each after a space. */
  public static String comments(String text) {
    return SPAN.matcher(text)
        .results()
        .map(found -> found.group(1))
        .filter(Objects::nonNull)
        .map(comment -> " " + comment)
        .collect(joining());
  }

  /** Makes a name whose backtick is not yet closed a plain one, of the same length. */
  public static String withoutLoneBackticks(String text) {
    return SPAN.matcher(text).replaceAll(found -> found.group().equals("`") ? "_" : "$0");
  }
}
