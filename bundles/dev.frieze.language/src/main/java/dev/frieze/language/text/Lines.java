package dev.frieze.language.text;

import dev.frieze.model.SourceRange;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of a text, counted from 0. */
public final class Lines {
  public static final char BYTE_ORDER_MARK = '\uFEFF';

  private static final Pattern BREAK = Pattern.compile("\r\n?|\n");

  private final String text;
  private final int[] starts;

  public Lines(String text) {
    this.text = text;
    starts =
        IntStream.concat(IntStream.of(0), BREAK.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
  }

  /** The line ending that a text uses. */
  public static String ending(String text) {
    return BREAK.matcher(text).results().findFirst().map(MatchResult::group).orElse("\n");
  }

  /** A line of at most so many characters. */
  public static String shortened(String line, int width) {
    return line.codePointCount(0, line.length()) <= width
        ? line
        : line.substring(0, line.offsetByCodePoints(0, width - 1)) + "…";
  }

  public int count() {
    return starts.length;
  }

  public int of(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 2;
  }

  public int start(int line) {
    return line < starts.length ? starts[line] : text.length();
  }

  /** Where a line ends, before its line break. */
  public int end(int line) {
    if (line + 1 >= starts.length) {
      return text.length();
    }
    return starts[line + 1] - (text.startsWith("\r\n", starts[line + 1] - 2) ? 2 : 1);
  }

  /** The whole lines from that of one offset to that of another. */
  public SourceRange around(int from, int to) {
    return new SourceRange(start(of(from)), end(of(to)) - start(of(from)));
  }

  /** Whether only white space is before an offset on its line. */
  public boolean isFirstOnLine(int offset) {
    int at = offset;
    int start = start(of(offset));
    while (at > start && isSpace(text.charAt(at - 1))) {
      at--;
    }
    return at == start;
  }

  public String text(int line) {
    return text.substring(start(line), end(line));
  }

  /** The white space with which a line begins. */
  public String indent(int line) {
    int end = start(line);
    while (end < end(line) && Character.isWhitespace(text.charAt(end))) {
      end++;
    }
    return text.substring(start(line), end);
  }

  private static boolean isSpace(char character) {
    return Character.isWhitespace(character) || character == BYTE_ORDER_MARK;
  }
}
